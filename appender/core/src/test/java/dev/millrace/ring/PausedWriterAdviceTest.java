package dev.millrace.ring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A writer that outruns its caller fills the ring once a pause, however much is still to come. */
class PausedWriterAdviceTest {
  private static final long MILLI = 1_000_000;
  private static final int STALL_MILLIS = 10_000;

  /** A blocking ring in simulated time. The caller's own time stands still while it waits. */
  private static final class Model {
    final List<String> advice = new ArrayList<>();
    final Bursts bursts;
    final int capacity;
    int millis;
    boolean overflowed;

    Model(int capacity) {
      this.capacity = capacity;
      bursts =
          new Bursts(
              new Books(), new Pulse(STALL_MILLIS * MILLI), () -> millis * MILLI, advice::add);
    }

    Model run(int seconds, IntUnaryOperator calls, IntPredicate paused) {
      int callerMillis = 0;
      int unsent = 0;
      int waitedMillis = 0;
      int depth = 0;
      for (; millis < seconds * 1000; millis++) {
        unsent = unsent > 0 ? unsent : calls.applyAsInt(callerMillis++);
        int admitted = Math.min(unsent, capacity - depth);
        depth += admitted;
        unsent -= admitted;
        waitedMillis = unsent > 0 ? waitedMillis + 1 : 0;
        overflowed |= unsent > 0;
        if (!paused.test(millis)) {
          bursts.onBatch(depth, depth, capacity, waitedMillis * MILLI);
          depth = 0;
        }
      }
      return this;
    }

    int recommended() {
      return bursts.recommendedSize(capacity, 0);
    }
  }

  @ParameterizedTest(name = "{0} a millisecond for {1} of every {2}, paused for {3}")
  @CsvSource({
    "100, 200, 9999, 300",
    "100, 2000, 9999, 300",
    "10, 1, 1, 2000",
    "100, 10, 100, 2000"
  })
  void theRecommendedSizeHoldsThePauseAndAQuarterOfItDoesNot(
      int perMilli, int length, int every, int pause) {
    IntUnaryOperator load = now -> now % every < length ? perMilli : 0;
    IntPredicate paused = now -> now < pause;
    Model first = new Model(256).run(6, load, paused);
    int size = first.recommended();
    assertThat(first.advice).singleElement().asString().endsWith("bufferSize=" + size + ".");
    assertThat(first.bursts.isFollowing()).isFalse();
    assertThat(new Model(size).run(6, load, paused).overflowed).isFalse();
    assertThat(new Model(size / 4).run(6, load, paused).overflowed).isTrue();
  }

  @Test
  void pausesThatTheRingRecoversFromDoNotAddUp() {
    Model model = new Model(256).run(30, now -> 10, now -> now % 300 < 200);
    assertThat(model.advice).singleElement().asString().contains("Recommended");
    assertThat(model.recommended()).isEqualTo(2048);
  }

  @Test
  void aBriefSecondPauseDoesNotCutTheCountShort() {
    Model model =
        new Model(256).run(3, now -> 10, now -> now < 1000 || (now >= 1100 && now < 1150));
    assertThat(model.advice).singleElement().asString().endsWith("bufferSize=16384.");
  }

  @Test
  void aBriefFirstPauseDoesNotUseUpTheAdvice() {
    Model model = new Model(256).run(5, now -> 10, now -> now < 200 || (now >= 300 && now < 2300));
    assertThat(model.advice).singleElement().asString().endsWith("bufferSize=32768.");
  }

  @Test
  void theEndOfLoggingBringsAdviceThatWasWaitingForTheCallers() {
    Model model = new Model(256).run(3, now -> now < 100 ? 10 : 0, now -> now < 2000);
    assertThat(model.advice).isEmpty();
    model.bursts.conclude();
    assertThat(model.advice).singleElement().asString().contains("about 1000 events");
  }

  @Test
  void aStuckWriterCountsAsAPauseOfTheStallTimeout() {
    Model model = new Model(256).run(120, now -> 1, now -> now < 100_000);
    assertThat(model.advice).singleElement().asString().endsWith("bufferSize=16384.");
  }
}
