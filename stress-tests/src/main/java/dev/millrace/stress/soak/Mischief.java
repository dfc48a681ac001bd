package dev.millrace.stress.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.millrace.RingMXBean;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import javax.management.JMException;
import javax.management.JMX;
import javax.management.ObjectName;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.appender.FileAppender;
import org.apache.logging.log4j.core.config.ConfigurationSource;
import org.apache.logging.log4j.core.config.xml.XmlConfiguration;

/**
 * The seeded changes and faults. One ring leads to a file and the other to a {@link FaultySink}.
 */
final class Mischief {
  private static final List<Integer> SIZES = List.of(0, 1, 2, 10, 100, 1000, 5000, 70_000);
  private static final String XML =
      """
      <Configuration>
        <Appenders>
          <File name="file" fileName="%1$s"><PatternLayout pattern="%%m%%n"/></File>
          <Millrace name="bytes" %2$s journal="%3$s" journalSize="64 KB">%5$s<AppenderRef ref="file"/></Millrace>
          <Millrace name="events" %4$s>%5$s<AppenderRef ref="sink"/></Millrace>
        </Appenders>
        <Loggers>
          <Logger name="events" level="info" additivity="false"><AppenderRef ref="events"/></Logger>
          <Root level="info"><AppenderRef ref="bytes"/></Root>
        </Loggers>
      </Configuration>
      """;

  private final LoggerContext context = LoggerContext.getContext(false);
  private final AtomicInteger failuresDue = new AtomicInteger();
  private final Random random;
  private final Path file;
  private final Audit events;
  private int reloads;
  private int resizes;

  Mischief(long seed, Path file, Audit events) {
    this.random = new Random(seed);
    this.file = file;
    this.events = events;
  }

  void next(List<Thread> callers) throws IOException, JMException, InterruptedException {
    switch (random.nextInt(8)) {
      case 0, 1 -> reload();
      case 2 -> resize();
      case 3 -> hold(events);
      case 4 -> hold(context.getConfiguration().<FileAppender>getAppender("file").getManager());
      case 5 -> failuresDue.set(1 + random.nextInt(5));
      case 6 -> pick(callers).interrupt();
      default -> Soak.flush();
    }
    Thread.sleep(random.nextInt(10));
  }

  void reload() throws IOException {
    Object journal = random.nextInt(3) == 0 ? file.resolveSibling("journal") : "off";
    String rule = "<OverflowRule thread='caller-" + Audit.PROTECTED_THREAD + "' overflow='block'/>";
    byte[] xml = XML.formatted(file, settings(), journal, settings(), rule).getBytes(UTF_8);
    context.setConfiguration(
        new XmlConfiguration(context, new ConfigurationSource(new ByteArrayInputStream(xml))) {
          @Override
          protected void doConfigure() {
            super.doConfigure();
            addAppender(new FaultySink(events, failuresDue));
          }
        });
    reloads++;
  }

  private String settings() {
    return "bufferSize='%d' overflow='%s' maxWait='%s' maxBytes='%s' flushLevel='%s' printTo='stdout'"
        .formatted(
            pick(SIZES),
            pick(List.of("block", "drop", "print")),
            pick(List.of("0ms", "0ms", "1ms")),
            pick(List.of("32 KB", "8 MB")),
            pick(List.of("fatal", "warn")));
  }

  private void resize() throws JMException {
    ObjectName name =
        new ObjectName("dev.millrace:type=Ring,name=" + pick(List.of("bytes", "events")));
    JMX.newMXBeanProxy(ManagementFactory.getPlatformMBeanServer(), name, RingMXBean.class)
        .setBufferSize(pick(SIZES));
    resizes++;
  }

  private void hold(Object writersLock) throws InterruptedException {
    synchronized (writersLock) {
      Thread.sleep(random.nextInt(30));
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  @Override
  public String toString() {
    return reloads + " reloads, " + resizes + " resizes";
  }
}
