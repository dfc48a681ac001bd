package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.assertComplete;
import static dev.millrace.stress.faults.Numbered.log;
import static dev.millrace.stress.faults.Threads.await;
import static dev.millrace.stress.faults.Threads.awaitParked;
import static dev.millrace.stress.faults.Threads.inThread;
import static dev.millrace.stress.faults.Threads.inThreads;
import static dev.millrace.stress.faults.Threads.pause;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.faults.plugins.MockLayout;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Errors, interrupts and stalls cost the lines that they touch, and no more. */
@ExtendWith(InChildJvm.class)
class ErrorsTest {
  private static List<Error> errors() {
    return List.of(
        new OutOfMemoryError("mock"),
        new StackOverflowError("mock"),
        new NoClassDefFoundError("mock"));
  }

  private record Broken(Error error) {
    @Override
    public String toString() {
      throw error;
    }
  }

  @ParameterizedTest
  @EnumSource
  void anErrorFromAWriterCostsOneLine(Setup setup) {
    try (Rig rig = setup.with("bufferSize=16").start()) {
      for (Error error : errors()) {
        rig.sink.beforeEachWrite(
            () -> {
              throw error;
            });
        rig.logger.info("lost");
        rig.drain();
        assertThat(rig.stats().failing()).isTrue();
        rig.sink.beforeEachWrite(() -> {});
      }
      assertGoesOn(rig);
      assertThat(rig.stats().failing()).isFalse();
      rig.awaitReport("appender 'out' is failing");
      rig.awaitReport("recovered after losing 3 lines");
    }
  }

  @ParameterizedTest
  @EnumSource
  void anErrorFromALayoutCostsOneLine(Setup setup) {
    try (Rig rig = setup.with("bufferSize=16").layout("<MockLayout/>").start()) {
      for (Error error : errors()) {
        MockLayout.failOnceWith(error);
        rig.logger.info("lost");
        rig.drain();
      }
      assertGoesOn(rig);
    }
  }

  @ParameterizedTest
  @EnumSource
  void anErrorFromAToStringCostsAtMostItsOwnLine(Setup setup) {
    try (Rig rig = setup.with("bufferSize=16").start()) {
      errors().forEach(error -> rig.logger.info("broken: {}", new Broken(error)));
      log(rig.logger, "t", 160);
      List<String> lines = rig.drain();
      assertComplete(lines, "t", 1, 160);
      // Log4j's formatter puts a description of the error in the argument's place.
      long described = lines.stream().filter(line -> line.startsWith("broken: [!!!")).count();
      assertThat(described + rig.assertBooks(163).failed()).isEqualTo(3);
    }
  }

  private static void assertGoesOn(Rig rig) {
    log(rig.logger, "t", 160);
    assertComplete(rig.drain(), "t", 1, 160);
    assertThat(rig.assertBooks(163).failed()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "DROP_IN, 4, block",
    "DROP_IN, 0, block",
    "WRAPPED_THIRD_PARTY, 4, block",
    "WRAPPED_THIRD_PARTY, 0, block",
    "WRAPPED, 4, drop",
    "DROP_IN, 4, print"
  })
  void anInterruptedCallerLosesNothingDoesNotSpinAndKeepsItsFlag(
      Setup setup, String size, String policy) throws Exception {
    try (Rig rig = setup.with("bufferSize=" + size, "overflow=" + policy, "maxWait=1m").start()) {
      rig.sink.hold();
      Threads.Crew first = inThread("first", () -> log(rig.logger, "first", 1));
      await("a held write", rig.sink::isHoldingAWrite);
      Threads.Crew caller =
          inThread(
              "t",
              () -> {
                Thread.currentThread().interrupt();
                for (int i = 0; i < 200; i++) {
                  rig.logger.info("t {}", i);
                  assertThat(Thread.currentThread().isInterrupted()).isTrue();
                }
              });
      awaitParked(caller);
      caller.threads().get(0).interrupt();
      assertThat(Threads.coreShare(caller.threads(), 100)).isLessThan(0.2);
      rig.sink.release();
      first.finish();
      caller.finish();
      assertComplete(rig.drain(), "t", 1, 200);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED_THIRD_PARTY"})
  void anInterruptThatAWriterLeavesBehindCostsNoLine(Setup setup) {
    try (Rig rig = setup.with().start()) {
      rig.sink.beforeEachWrite(() -> Thread.currentThread().interrupt());
      rig.holdWriter();
      log(rig.logger, "t", 16_000);
      assertComplete(rig.drain(), "t", 1, 16_000);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED_THIRD_PARTY"})
  void aStuckWriterIsReportedOnceWithItsNameAndStackAndAgainWhenItRecovers(Setup setup) {
    try (Rig rig = setup.with("bufferSize=8", "overflow=drop", "stallTimeout=100ms").start()) {
      rig.holdWriter();
      log(rig.logger, "t", 20);
      await(
          "the stack",
          () -> rig.stderr.lines().stream().anyMatch(line -> line.contains("Sink.passGate")));
      pause(300);
      assertThat(rig.reports("is stuck")).singleElement().asString().contains("appender 'out'");
      assertThat(rig.reports("recovered")).isEmpty();
      assertThat(rig.stats().stalled()).isTrue();
      rig.sink.release();
      rig.awaitReport("appender 'out' has recovered");
      rig.assertBooks(21);
      await("good health", () -> !rig.stats().stalled());
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED_THIRD_PARTY"})
  void blockedCallersUseNoCpuAndAllResume(Setup setup) throws Exception {
    assertBlockedCallersRest(setup, 400);
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED_THIRD_PARTY"})
  void blockedCallersUseNoCpuThroughAStall(Setup setup) throws Exception {
    assertBlockedCallersRest(setup, 12_000);
  }

  private static void assertBlockedCallersRest(Setup setup, long millis) throws Exception {
    try (Rig rig = setup.with("bufferSize=16").start()) {
      rig.holdWriter();
      Threads.Crew crew = inThreads("t", 64, t -> log(rig.logger, "t" + t, 200));
      awaitParked(crew);
      assertThat(Threads.coreShare(crew.threads(), millis)).isLessThan(0.05);
      rig.sink.release();
      crew.finish();
      assertComplete(rig.drain(), "t", 64, 200);
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(names = "DROP_IN")
  void anIdleRingUsesNoCpuAndWakesAtOnce(Setup setup) {
    try (Rig rig = setup.with().start()) {
      log(rig.logger, "warm", 1);
      rig.drain();
      Semaphore written = new Semaphore(0);
      rig.sink.sendTo(line -> written.release());
      // The quickest of three, because a loaded machine may delay any one.
      long quickest = Long.MAX_VALUE;
      for (int i = 0; i < 3; i++) {
        assertThat(Threads.coreShare(List.of(), 10_000)).isLessThan(0.001);
        long began = System.nanoTime();
        rig.logger.info("lone");
        await("the line", written::tryAcquire);
        quickest = Math.min(quickest, System.nanoTime() - began);
      }
      assertThat(Duration.ofNanos(quickest)).isLessThan(Duration.ofMillis(50));
    }
  }
}
