package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.assertComplete;
import static dev.millrace.stress.faults.Numbered.assertOrdered;
import static dev.millrace.stress.faults.Numbered.log;
import static dev.millrace.stress.faults.Threads.PATIENCE;
import static dev.millrace.stress.faults.Threads.await;
import static dev.millrace.stress.faults.Threads.awaitParked;
import static dev.millrace.stress.faults.Threads.inThread;
import static dev.millrace.stress.faults.Threads.inThreads;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.slf4j.Logger;

/** Logging from a {@code toString}, from a writer, and from a thread that a writer waits on. */
@ExtendWith(InChildJvm.class)
class RecursionTest {
  private record Nested(Logger logger, int depth) {
    @Override
    public String toString() {
      logger.info(
          "inner at {} has {}", depth, depth == 1 ? "nothing" : new Nested(logger, depth - 1));
      return "text" + depth;
    }
  }

  private record Endless(Logger logger) {
    @Override
    public String toString() {
      logger.info("again: {}", this);
      return "endless";
    }
  }

  @ParameterizedTest
  @EnumSource
  void aToStringThatLogsKeepsInnerAndOuterTextWhole(Setup setup) throws Exception {
    try (Rig rig = setup.with("bufferSize=16").start()) {
      rig.holdWriter();
      Threads.Crew caller =
          inThread(
              "t",
              () ->
                  IntStream.range(0, 50)
                      .forEach(
                          i -> rig.logger.info("outer {} has {}", i, new Nested(rig.logger, 3))));
      awaitParked(caller);
      rig.sink.release();
      caller.finish();
      List<String> expected = new ArrayList<>(List.of("held 0"));
      for (int i = 0; i < 50; i++) {
        expected.addAll(
            List.of(
                "inner at 1 has nothing",
                "inner at 2 has text1",
                "inner at 3 has text2",
                "outer " + i + " has text3"));
      }
      assertThat(rig.drain()).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @EnumSource
  void endlessRecursionIsCutAndReported(Setup setup) {
    try (Rig rig = setup.with("bufferSize=16").start()) {
      rig.logger.info("outer has {}", new Endless(rig.logger));
      assertThat(rig.drain()).endsWith("outer has endless").hasSizeLessThan(20);
      assertThat(rig.stats().failed()).isPositive();
      await(
          "a report",
          () -> {
            rig.logger.info("outer has {}", new Endless(rig.logger));
            return !rig.reports("nested").isEmpty();
          });
    }
  }

  @ParameterizedTest
  @EnumSource
  void aWriterMayLogIntoItsOwnFullRing(Setup setup) throws Exception {
    try (Rig rig = setup.with("bufferSize=16").start()) {
      AtomicInteger echoes = new AtomicInteger();
      rig.sink.beforeEachWrite(() -> rig.logger.info("echo {}", echoes.getAndIncrement()));
      rig.holdWriter();
      Threads.Crew crew = inThreads("t", 4, t -> log(rig.logger, "t" + t, 100));
      awaitParked(crew);
      rig.sink.release();
      crew.finish();
      await("the echoes to die down", () -> Millrace.flush(PATIENCE) && rig.stats().depth() == 0);
      assertComplete(rig.drain(), "t", 4, 100);
      assertThat(assertOrdered(rig.drain())).as("with echoes").isGreaterThan(401);
      assertThat(rig.assertBooks(401 + echoes.get()).failed()).isZero();
    }
  }

  @ParameterizedTest
  @CsvSource({"DROP_IN_THIRD_PARTY, 16", "WRAPPED_THIRD_PARTY, 16", "WRAPPED_THIRD_PARTY, 0"})
  void aWriterMayWaitOnAnOlderThreadThatLogs(Setup setup, String size) throws Exception {
    waitOnHelper(setup.with("bufferSize=" + size, "stallTimeout=300ms"), true, 200);
  }

  @ParameterizedTest
  @CsvSource({"DROP_IN_THIRD_PARTY, 16", "WRAPPED_THIRD_PARTY, 16", "WRAPPED_THIRD_PARTY, 0"})
  void aThreadThatTheWriterStartedNeedsNoStallToGetThrough(Setup setup, String size)
      throws Exception {
    waitOnHelper(setup.with("bufferSize=" + size, "stallTimeout=1h"), false, 200);
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(names = {"DROP_IN_THIRD_PARTY", "WRAPPED_THIRD_PARTY"})
  void aWriterMayWaitOnAThreadThatLogsWithDefaultSettings(Setup setup) throws Exception {
    waitOnHelper(setup.with(), true, 20_000);
  }

  /** The helper logs once for each of the first 200 writes. */
  private static void waitOnHelper(Config config, boolean startedFirst, int lines)
      throws Exception {
    ExecutorService helper = Executors.newSingleThreadExecutor();
    try (Rig rig = config.start()) {
      if (startedFirst) {
        helper.submit(() -> {}).get();
      }
      AtomicInteger writes = new AtomicInteger();
      rig.sink.beforeEachWrite(
          () -> {
            int write = writes.getAndIncrement();
            if (write < 200) {
              CompletableFuture.runAsync(() -> rig.logger.info("helper {}", write), helper).join();
            }
          });
      rig.sink.hold();
      Threads.Crew crew = inThreads("t", 2, t -> log(rig.logger, "t" + t, lines));
      await("a held write", rig.sink::isHoldingAWrite);
      await(
          "a blocked caller",
          () -> crew.threads().stream().anyMatch(thread -> LockSupport.getBlocker(thread) != null));
      rig.sink.release();
      crew.finish();
      rig.drain();
      assertComplete(rig.drain(), "t", 2, lines);
      assertComplete(rig.drain(), "helper", 1, 200);
      rig.assertBooks(2L * lines + 200);
    } finally {
      helper.shutdown();
    }
  }
}
