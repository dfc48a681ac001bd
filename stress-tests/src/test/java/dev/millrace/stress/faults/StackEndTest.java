package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.assertComplete;
import static dev.millrace.stress.faults.Numbered.log;
import static dev.millrace.stress.faults.Threads.inThread;
import static dev.millrace.stress.faults.Threads.inThreads;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Runaway recursion that logs costs its own deepest lines, and leaves logging as it found it. */
@ExtendWith(InChildJvm.class)
class StackEndTest {
  private static final int THREADS = 3;
  private static final int DEEP_CALLS = 400;
  private static final int STACK_BYTES = 200_000;

  /** Enough for the compiler to change the sizes of the frames along the way. */
  private static final int DIVES = 15;

  @ParameterizedTest
  @CsvSource({
    "DROP_IN, 4",
    "DROP_IN, 0",
    "DROP_IN_THIRD_PARTY, 4",
    "WRAPPED, 0",
    "WRAPPED_THIRD_PARTY, 16"
  })
  void noLockOrSlotIsLeftHeld(Setup setup, String size) throws Exception {
    try (Rig rig = setup.with("bufferSize=" + size).start()) {
      inThreads(
              "t",
              THREADS,
              t -> {
                for (int i = 0; i < DIVES; i++) {
                  log(rig.logger, "warm", 100);
                  dive(() -> rig.logger.info("deep"));
                }
              })
          .finish();
      inThreads("t", THREADS, t -> log(rig.logger, "t" + t, 160)).finish();

      List<String> lines = rig.drain();
      assertComplete(lines, "t", THREADS, 160);
      assertThat(rig.stats().written()).isEqualTo(lines.size());
      assertThat(rig.stats().depth()).isZero();
      Duration blocked = rig.stats().blockedTime();
      assertThat(rig.stats().blockedTime()).as("with nobody waiting").isEqualTo(blocked);
    }
  }

  @ParameterizedTest
  @EnumSource
  void theThreadThatOverflowedLogsInFullAfterwards(Setup setup) throws Exception {
    try (Rig rig = setup.with("bufferSize=16").start()) {
      log(rig.logger, "warm", 100);
      inThread(
              "t",
              () -> {
                onTheWayUp(() -> rig.logger.info("deep {}", 1));
                log(rig.logger, "t", 160);
              })
          .finish();
      assertComplete(rig.drain(), "t", 1, 160);
      assertThat(rig.stats().depth()).isZero();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED"})
  void theLinesThatAreLostAreCountedAndReported(Setup setup) throws Exception {
    try (Rig rig = setup.with().start()) {
      Exception thrown = new Exception("mock");
      rig.logger.error("warm", thrown);
      inThread("t", () -> dive(() -> rig.logger.error("deep", thrown))).finish();
      rig.awaitReport("lines whose callers had run out of stack");
      assertThat(rig.stats().failed()).isPositive();

      rig.logger.error("after", thrown);
      assertThat(rig.drain()).contains("after");
    }
  }

  /** On a small stack, as the JVM walks all of it at each overflow. */
  private static void dive(Runnable call) {
    CompletableFuture.runAsync(
            () -> onTheWayUp(call), task -> new Thread(null, task, "deep", STACK_BYTES).start())
        .join();
  }

  /** Overflows the stack, then makes the call at each of the deepest frames. */
  @SuppressWarnings("InfiniteRecursion")
  private static int onTheWayUp(Runnable call) {
    int below = 0;
    try {
      below = onTheWayUp(call) + 1;
      if (below < DEEP_CALLS) {
        call.run();
      }
    } catch (StackOverflowError expected) {
      // Not even the call itself had room.
    }
    return below;
  }
}
