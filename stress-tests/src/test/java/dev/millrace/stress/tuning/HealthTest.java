package dev.millrace.stress.tuning;

import static dev.millrace.stress.tuning.Service.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import dev.millrace.RingStats;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HealthTest {
  private static final String LINE = "x".repeat(100);

  private final Service service = new Service();

  @AfterEach
  void close() throws IOException {
    service.close();
  }

  @Test
  void figuresAreExactBehindAClosedGateAndTotalsSurviveAReload() throws IOException {
    service.configure("bufferSize='10' reserve='2' overflow='drop'");
    long before = System.currentTimeMillis();
    service.log.info(LINE);
    long after = System.currentTimeMillis();
    await(() -> System.currentTimeMillis() > after + 20);
    for (int i = 0; i < 9 + 5; i++) {
      service.log.info(LINE);
    }
    service.log.debug(LINE);
    for (int i = 0; i < 2 + 3; i++) {
      service.log.error(LINE);
    }

    Map<String, Long> dropped = Map.of("DEBUG", 1L, "INFO", 5L, "ERROR", 3L);
    RingStats full = service.stats();
    assertThat(full.bufferSize()).isEqualTo(service.bean.getBufferSize()).isEqualTo(10);
    assertThat(full.depth()).isEqualTo(service.bean.getDepth()).isEqualTo(12);
    assertThat(full.peakDepth()).isEqualTo(service.bean.getPeakDepth()).isEqualTo(12);
    assertThat(full.queuedBytes()).isEqualTo(service.bean.getQueuedBytes()).isBetween(1200L, 2400L);
    assertThat(full.droppedByLevel())
        .isEqualTo(service.bean.getDroppedByLevel())
        .isEqualTo(dropped);
    assertThat(full.dropped()).isEqualTo(service.bean.getDropped()).isEqualTo(9);
    assertThat(full.written()).isZero();
    assertThat(full.blockedTime()).isZero();
    assertThat(full.stalled()).isFalse();
    assertThat(full.oldestEventAge().toMillis())
        .isBetween(20L, System.currentTimeMillis() - before);
    assertThat(service.bean.getOldestEventAgeMillis())
        .isBetween(20L, System.currentTimeMillis() - before);

    service.openAndFlush();
    service.configure("bufferSize='20'");
    service.log.info(LINE);
    service.openAndFlush();

    RingStats reloaded = service.stats();
    assertThat(reloaded.bufferSize()).isEqualTo(20);
    assertThat(reloaded.written()).isEqualTo(service.bean.getWritten()).isEqualTo(13);
    assertThat(reloaded.droppedByLevel()).isEqualTo(dropped);
    assertThat(reloaded.peakDepth()).isEqualTo(12);
    assertThat(reloaded.depth()).isZero();
    assertThat(reloaded.queuedBytes()).isZero();
    assertThat(reloaded.oldestEventAge()).isZero();
  }

  @Test
  void figuresCoverTheRoomThatAResizeAdded() throws IOException {
    service.configure("bufferSize='1024'");
    service.bean.setBufferSize(4096);
    for (int i = 0; i < 3000; i++) {
      service.log.info(LINE);
    }
    long after = System.currentTimeMillis();
    assertThat(service.bean.getQueuedBytes()).isBetween(300_000L, 600_000L);

    for (int i = 0; i < 2999; i++) {
      service.gate.permitOne();
    }
    await(() -> service.bean.getDepth() == 1 && System.currentTimeMillis() > after + 20);
    assertThat(service.bean.getOldestEventAgeMillis()).isGreaterThanOrEqualTo(20);
  }

  @Test
  void blockedTimeIsTheTimeThatCallersWaited() throws IOException {
    service.configure("bufferSize='1' overflow='drop' maxWait='30ms'");
    service.log.info("queued");
    long start = System.nanoTime();
    service.log.info("waits");
    service.log.info("waits");
    Duration elapsed = Duration.ofNanos(System.nanoTime() - start);

    assertThat(service.stats().blockedTime()).isBetween(Duration.ofMillis(60), elapsed);
    assertThat(service.bean.getBlockedMillis()).isBetween(60L, elapsed.toMillis());
  }

  @Test
  void aCallerThatIsStillWaitingCounts() throws Exception {
    service.configure("bufferSize='1' stallTimeout='1h'");
    service.log.info("queued");
    Thread caller = new Thread(() -> service.log.info("waits"));
    caller.start();
    await(() -> service.bean.getBlockedMillis() > 0);
    service.openAndFlush();
    caller.join();
    assertThat(service.bean.getBlockedMillis()).isPositive();
  }

  @Test
  void printedAndFailedLinesAreCounted() throws IOException {
    service.configure("bufferSize='1' overflow='print'");
    service.log.info("poison");
    service.log.info("This line is printed on purpose.");
    service.openAndFlush();
    RingStats stats = service.stats();
    assertThat(stats.printed()).isEqualTo(service.bean.getPrinted()).isEqualTo(1);
    assertThat(stats.failed()).isEqualTo(service.bean.getFailed()).isEqualTo(1);
    assertThat(stats.written()).isZero();
    assertThat(stats.failing()).isEqualTo(service.bean.isFailing()).isTrue();

    service.log.info("sound");
    service.openAndFlush();
    assertThat(service.bean.isFailing()).isFalse();
  }

  @Test
  void aWriterIsStalledUntilItMoves() throws IOException {
    service.configure("stallTimeout='50ms'");
    service.log.info("stuck");
    await(service.bean::isStalled);
    assertThat(service.stats().stalled()).isTrue();
    service.openAndFlush();
    await(() -> !service.bean.isStalled());
  }

  @Test
  void aFastConfigurationHasNoSlowRoutes(@TempDir Path folder) throws IOException {
    service.load(
        file(folder, "plain", "", "%d %p %m%n"),
        "<Root level='info'><AppenderRef ref='plain'/></Root>");
    assertThat(Millrace.stats())
        .singleElement()
        .satisfies(ring -> assertThat(ring.slowRoutes()).isEmpty());
  }

  @Test
  void slowRoutesSayWhatAndWhy(@TempDir Path folder) throws IOException {
    service.load(
        file(folder, "plain", "", "%m%n")
            + file(folder, "strict", "ignoreExceptions='false'", "%m%n")
            + file(folder, "lookup", "", "$${ctx:user} %m%n")
            + "<Millrace name='tuned'><AppenderRef ref='gate'/></Millrace>",
        """
        <Root level='info'><AppenderRef ref='plain'/></Root>
        <Logger name='fast' level='debug'/>
        <Logger name='payments' level='info'><AppenderRef ref='strict'/></Logger>
        <Logger name='marked' level='info'><MarkerFilter marker='M'/></Logger>
        """);
    assertThat(Service.beanOf("default").getSlowRoutes())
        .satisfiesExactlyInAnyOrder(
            note ->
                assertThat(note)
                    .contains("'lookup' is laid out on the calling thread", "has a lookup"),
            note -> assertThat(note).contains("'strict' is synchronous", "ignoreExceptions"),
            note -> assertThat(note).contains("logger 'payments'", "'strict' is synchronous"),
            note -> assertThat(note).contains("logger 'marked'", "MarkerFilter"));
    assertThat(service.stats().slowRoutes())
        .anyMatch(note -> note.contains("'gate' is given events one by one"));
  }

  private static String file(Path folder, String name, String attributes, String pattern) {
    return "<File name='%s' fileName='%s' %s><PatternLayout pattern='%s'/></File>"
        .formatted(name, folder.resolve(name), attributes, pattern);
  }
}
