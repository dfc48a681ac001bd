package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.assertComplete;
import static dev.millrace.stress.faults.Numbered.assertOrdered;
import static dev.millrace.stress.faults.Numbered.droppedByNotices;
import static dev.millrace.stress.faults.Numbered.log;
import static dev.millrace.stress.faults.Threads.await;
import static dev.millrace.stress.faults.Threads.awaitParked;
import static dev.millrace.stress.faults.Threads.inThread;
import static dev.millrace.stress.faults.Threads.inThreads;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import dev.millrace.RingStats;
import dev.millrace.stress.faults.plugins.Sink;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.logging.log4j.LogManager;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.slf4j.LoggerFactory;

/** What a full ring does to a call, under each policy. */
@ExtendWith(InChildJvm.class)
class OverflowTest {
  @ParameterizedTest
  @EnumSource
  void blockWritesEachEventOnceAndKeepsTheGaugesInRange(Setup setup) throws Exception {
    int each = setup.isThirdParty() ? 1000 : 12_500;
    try (Rig rig = setup.with("bufferSize=64").start()) {
      rig.holdWriter();
      Threads.Crew crew = inThreads("t", 16, t -> log(rig.logger, "t" + t, each));
      awaitParked(crew);
      rig.sink.release();
      await(
          "the callers",
          () -> {
            assertThat(rig.stats().depth()).isBetween(0, 64);
            return crew.done().isDone();
          });
      assertComplete(rig.drain(), "t", 16, each);
      assertThat(rig.assertBooks(16L * each + 1).peakDepth()).isEqualTo(64);
    }
  }

  @ParameterizedTest
  @CsvSource({"DROP_IN, block", "DROP_IN, drop", "WRAPPED_THIRD_PARTY, drop", "WRAPPED, print"})
  void nothingOverflowsBeforeTheRingIsFull(Setup setup, String policy) {
    try (Rig rig = setup.with("overflow=" + policy).start()) {
      rig.holdWriter();
      log(rig.logger, "burst", 16_383);
      assertComplete(rig.drain(), "burst", 1, 16_383);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFloodCannotUseTheReserve(Setup setup) {
    try (Rig rig = setup.with("bufferSize=80", "overflow=drop").start()) {
      rig.holdWriter();
      for (int i = 0; i < 1100; i++) {
        rig.logger.debug("flood {}", i);
        if (i % 100 == 99) {
          rig.logger.error("error {}", i / 100);
        }
      }
      List<String> lines = rig.drain();
      assertComplete(lines, "flood", 1, 79);
      assertComplete(lines, "error", 1, 10);
      assertThat(rig.assertBooks(1112).droppedByLevel())
          .isEqualTo(Map.of("DEBUG", 1021L, "ERROR", 1L));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN_THIRD_PARTY", "WRAPPED"})
  void aFloodCannotPushOutOrStarveLinesThatARuleProtects(Setup setup) throws Exception {
    String rules =
        "<OverflowRule logger='audit' overflow='block'/><OverflowRule level='error' overflow='block'/>";
    try (Rig rig = setup.with("bufferSize=16", "overflow=drop").rules(rules).start()) {
      rig.sink.beforeEachWrite(() -> LockSupport.parkNanos(100_000));
      rig.holdWriter();
      AtomicBoolean over = new AtomicBoolean();
      AtomicLong calls = new AtomicLong(1 + 100 + 100);
      Threads.Crew flood =
          inThread(
              "flood",
              () -> {
                for (; !over.get(); calls.incrementAndGet()) {
                  rig.logger.debug("flood");
                }
              });
      await("drops", () -> rig.stats().dropped() > 0);
      Threads.Crew audit =
          inThread("audit", () -> log(LoggerFactory.getLogger("audit.payments"), "audit", 100));
      Threads.Crew errors =
          inThread(
              "errors",
              () -> IntStream.range(0, 100).forEach(i -> rig.logger.error("error {}", i)));
      awaitParked(audit);
      awaitParked(errors);
      rig.sink.release();
      audit.finish();
      errors.finish();
      over.set(true);
      flood.finish();
      RingStats stats = rig.assertBooks(calls.get());
      assertThat(stats.droppedByLevel()).containsOnlyKeys("DEBUG");
      assertThat(droppedByNotices(rig.drain())).isEqualTo(stats.dropped());
      assertComplete(rig.drain(), "audit", 1, 100);
      assertComplete(rig.drain(), "error", 1, 100);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN_THIRD_PARTY", "WRAPPED"})
  void aThreadRuleKeepsItsThreadsFromBlocking(Setup setup) throws Exception {
    try (Rig rig =
        setup
            .with("bufferSize=10")
            .rules("<OverflowRule thread='loop' overflow='drop'/>")
            .start()) {
      rig.holdWriter();
      inThread("loop", () -> log(rig.logger, "loop", 100)).finish();
      Threads.Crew worker = inThread("worker", () -> log(rig.logger, "worker", 100));
      awaitParked(worker);
      rig.sink.release();
      worker.finish();
      assertComplete(rig.drain(), "worker", 1, 100);
      assertThat(rig.assertBooks(201).dropped()).isEqualTo(91);
    }
  }

  @ParameterizedTest
  @CsvSource({"DROP_IN, 4", "DROP_IN, 0", "WRAPPED_THIRD_PARTY, 4", "WRAPPED_THIRD_PARTY, 0"})
  void dropWaitsForMaxWaitAndNoLongerAtAnyLevel(Setup setup, String size) {
    try (Rig rig =
        setup
            .with(
                "bufferSize=" + size,
                "overflow=drop",
                "maxWait=10ms",
                "flushLevel=warn",
                "stallTimeout=1h")
            .start()) {
      rig.holdWriter();
      log(rig.logger, "filler", 3);
      for (var level : List.of("DEBUG", "INFO", "WARN", "ERROR", "FATAL")) {
        long began = System.nanoTime();
        LogManager.getLogger("app").log(org.apache.logging.log4j.Level.valueOf(level), "late");
        assertThat(Duration.ofNanos(System.nanoTime() - began))
            .as(level)
            .isBetween(Duration.ofMillis(10), Duration.ofSeconds(5));
      }
      rig.assertBooks(9);
    }
  }

  @ParameterizedTest
  @EnumSource
  void theDropNoticeIsInTheLayoutAndNeedsNoLaterEvent(Setup setup) {
    String template =
        "{'level':{'$resolver':'level','field':'name'},'logger':{'$resolver':'logger','field':'name'},'text':{'$resolver':'message','stringified':true}}";
    String layout = "<JsonTemplateLayout eventTemplate='" + template.replace('\'', '"') + "'/>";
    try (Rig rig =
        setup.with("bufferSize=10", "reserve=0", "overflow=drop").layout(layout).start()) {
      rig.holdWriter();
      log(rig.logger, "kept", 9);
      Instant before = Instant.ofEpochMilli(System.currentTimeMillis());
      log(rig.logger, "lost", 40);
      rig.logger.error("lost");
      Instant after = Instant.now();
      rig.sink.release();
      await("the notice", () -> rig.sink.lines().size() == 11);
      Matcher notice =
          Pattern.compile(
                  "\\{'level':'WARN','logger':'dev.millrace','text':'Ring .\\w+. dropped 41 events \\(ERROR 1, INFO 40\\) from (\\S+) to (\\S+)'}"
                      .replace('\'', '"'))
              .matcher(rig.sink.lines().get(10));
      assertThat(notice.matches()).as(rig.sink.lines().get(10)).isTrue();
      assertThat(
              List.of(
                  before, Instant.parse(notice.group(1)), Instant.parse(notice.group(2)), after))
          .isSorted();
    }
  }

  @ParameterizedTest
  @EnumSource
  void printWritesWholeMaskedLinesAndLosesNothingWhileItsStreamMoves(Setup setup) throws Exception {
    Config config =
        setup.with("bufferSize=10", "overflow=print").pattern("%replace{%m}{secret}{***}%n");
    try (Rig rig = config.start()) {
      rig.holdWriter();
      inThreads(
              "t",
              12,
              t -> IntStream.range(0, 50).forEach(i -> rig.logger.info("t{} {} secret", t, i)))
          .finish();
      assertThat(rig.stderr.lines())
          .filteredOn(line -> !line.startsWith("Millrace: "))
          .hasSize(591)
          .allMatch(line -> line.matches("t\\d+ \\d+ \\*{3}"));
      List<String> all = new ArrayList<>(rig.drain());
      all.addAll(rig.stderr.lines());
      assertComplete(all, "t", 12, 50);
      assertThat(rig.assertBooks(601).printed()).isEqualTo(591);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED_THIRD_PARTY"})
  void printDropsOnceItsOwnStreamIsStuckAndThenResumes(Setup setup) {
    try (Rig rig = setup.with("bufferSize=10", "overflow=print", "stallTimeout=200ms").start()) {
      rig.holdWriter();
      rig.awaitReport("is stuck");
      rig.stderr.hold();
      log(rig.logger, "stuck", 1009);
      long dropped = rig.stats().dropped();
      assertThat(dropped).as("all but the line inside the stuck write").isBetween(999L, 1000L);
      rig.stderr.release();
      await(
          "a print",
          () -> {
            rig.logger.info("resumed");
            return rig.stderr.lines().contains("resumed");
          });
      assertThat(droppedByNotices(rig.drain())).isEqualTo(rig.stats().dropped());
      assertThat((long) assertOrdered(rig.stderr.lines())).isEqualTo(1000 - dropped);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN_THIRD_PARTY", "WRAPPED"})
  void aStuckWriterDoesNotHoldUpOneBehindAnotherRing(Setup setup) {
    String second =
        "<Mock name='healthy'><PatternLayout pattern='%m%n'/></Mock><Millrace name='second'><AppenderRef ref='healthy'/></Millrace>";
    try (Rig rig = setup.with("bufferSize=10", "overflow=drop").also("second", second).start()) {
      rig.holdWriter();
      log(rig.logger, "t", 1000);
      await("the healthy writer", () -> Sink.named("healthy").lines().size() == 1001);
      rig.drain();
      assertComplete(Sink.named("healthy").lines(), "t", 1, 1000);
      assertThat(droppedByNotices(Sink.named("healthy").lines())).isZero();
      assertThat(
              Millrace.stats().stream()
                  .collect(Collectors.toMap(RingStats::name, RingStats::dropped)))
          .isEqualTo(Map.of("ring", 991L, "second", 0L));
    }
  }
}
