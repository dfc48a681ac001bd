package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.assertComplete;
import static dev.millrace.stress.faults.Numbered.log;
import static dev.millrace.stress.faults.Threads.PATIENCE;
import static dev.millrace.stress.faults.Threads.await;
import static dev.millrace.stress.faults.Threads.inThreads;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code flush} and {@code flushAsync} cover what came before them, whatever comes after. */
@ExtendWith(InChildJvm.class)
class FlushTest {
  @ParameterizedTest
  @CsvSource({"DROP_IN, block", "DROP_IN, drop", "WRAPPED_THIRD_PARTY, block", "WRAPPED, drop"})
  void aFlushEndsUnderAConstantFlood(Setup setup, String policy) throws Exception {
    try (Rig rig = setup.with("bufferSize=256", "overflow=" + policy).start()) {
      Set<String> seen = ConcurrentHashMap.newKeySet();
      rig.sink.sendTo(seen::add);
      AtomicBoolean over = new AtomicBoolean();
      Threads.Crew flood =
          inThreads(
              "t",
              4,
              t -> {
                while (!over.get()) {
                  rig.logger.info("flood");
                }
              });
      await("the flood", () -> seen.contains("flood"));
      for (int i = 0; i < 10; i++) {
        rig.logger.warn("token {}", i);
        assertThat(Millrace.flush(PATIENCE)).isTrue();
        assertThat(seen).contains("token " + i);
      }
      over.set(true);
      flood.finish();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFlushOfAFullStuckRingTimesOutAndIsNeverDropped(Setup setup) throws Exception {
    try (Rig rig = setup.with("bufferSize=10", "overflow=drop").start()) {
      rig.holdWriter();
      log(rig.logger, "t", 100);
      assertThat(Millrace.flush(Duration.ofMillis(20))).isFalse();
      CompletableFuture<List<String>> atCompletion =
          Millrace.flushAsync().thenApply(unused -> rig.sink.lines());
      log(rig.logger, "later", 100);
      assertThat(atCompletion).isNotDone();
      assertThat(rig.stats().depth()).isEqualTo(10);
      rig.sink.release();
      assertComplete(atCompletion.get(PATIENCE.toSeconds(), TimeUnit.SECONDS), "t", 1, 9);
      assertThat(rig.assertBooks(201).depth()).isZero();
    }
  }

  @ParameterizedTest
  @EnumSource(names = "DROP_IN")
  void flushesThatTimeOutLeaveNothingOnAStuckRing(Setup setup) {
    try (Rig rig = setup.with("bufferSize=10").start()) {
      rig.holdWriter();
      long before = usedHeap();
      for (int i = 0; i < 200_000; i++) {
        assertThat(Millrace.flush(Duration.ZERO)).isFalse();
      }
      assertThat(usedHeap() - before).isLessThan(4_000_000);
      rig.sink.release();
    }
  }

  private static long usedHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED_THIRD_PARTY"})
  void aCallbackOfAFlushMayFillTheRingAndFlushAgain(Setup setup) throws Exception {
    try (Rig rig = setup.with("bufferSize=4").start()) {
      rig.holdWriter();
      CompletableFuture<List<String>> lines =
          Millrace.flushAsync()
              .thenApply(
                  unused -> {
                    log(rig.logger, "callback", 100);
                    return rig.drain();
                  });
      rig.sink.release();
      assertComplete(lines.get(PATIENCE.toSeconds(), TimeUnit.SECONDS), "callback", 1, 100);
    }
  }
}
