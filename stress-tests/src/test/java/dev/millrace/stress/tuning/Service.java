package dev.millrace.stress.tuning;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import dev.millrace.RingMXBean;
import dev.millrace.RingStats;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import javax.management.JMX;
import javax.management.MalformedObjectNameException;
import javax.management.ObjectName;
import org.apache.logging.log4j.Logger;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.ConfigurationSource;
import org.apache.logging.log4j.core.config.xml.XmlConfiguration;

/** This JVM's logging, with the ring {@code tuned} in front of a gate. */
final class Service implements AutoCloseable {
  static final Duration PATIENCE = Duration.ofSeconds(30);

  final Gate gate = new Gate();
  final RingMXBean bean = beanOf("tuned");

  private final LoggerContext context = LoggerContext.getContext(false);
  final Logger log = context.getLogger("service");

  /** Loads, or reloads, a ring with these attributes. */
  void configure(String attributes) throws IOException {
    load(
        "<Millrace name='tuned' " + attributes + "><AppenderRef ref='gate'/></Millrace>",
        "<Root level='debug'><AppenderRef ref='tuned'/></Root>");
  }

  void load(String appenders, String loggers) throws IOException {
    String xml =
        "<Configuration><Appenders>%s</Appenders><Loggers>%s</Loggers></Configuration>"
            .formatted(appenders, loggers);
    context.reconfigure(
        new XmlConfiguration(
            context, new ConfigurationSource(new ByteArrayInputStream(xml.getBytes(UTF_8)))) {
          @Override
          protected void doConfigure() {
            super.doConfigure();
            if (appenders.contains("'gate'")) {
              addAppender(gate.newAppender());
            }
          }
        });
  }

  RingStats stats() {
    return Millrace.stats().stream()
        .filter(ring -> ring.name().equals("tuned"))
        .findAny()
        .orElseThrow();
  }

  void openAndFlush() {
    gate.open();
    assertThat(Millrace.flush(PATIENCE)).isTrue();
  }

  static RingMXBean beanOf(String ring) {
    try {
      ObjectName name = new ObjectName("dev.millrace:type=Ring,name=" + ring);
      return JMX.newMXBeanProxy(ManagementFactory.getPlatformMBeanServer(), name, RingMXBean.class);
    } catch (MalformedObjectNameException e) {
      throw new IllegalArgumentException(e);
    }
  }

  static void await(BooleanSupplier condition) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        throw new AssertionError("The condition never came true");
      }
      LockSupport.parkNanos(20_000);
    }
  }

  /** Whether the thread is parked inside a log call. */
  static boolean isWaitingForRoom(Thread thread) {
    return thread.getState() == Thread.State.TIMED_WAITING;
  }

  @Override
  public void close() throws IOException {
    gate.open();
    load("<Null name='none'/>", "<Root level='off'/>");
  }
}
