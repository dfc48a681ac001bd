package dev.millrace.ring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BurstsTest {
  private static final int WRITTEN_PER_MILLI = 10;
  private static final long MILLI = 1_000_000;

  /** A ring in simulated time, whose writer takes one batch each millisecond. */
  private static final class Model {
    final List<String> advice = new ArrayList<>();
    final Books books = new Books();
    final Bursts bursts;
    final int capacity;
    final boolean blocks;
    int millis;
    int depth;
    int peak;
    long waiting;
    boolean overflowed;

    Model(int capacity, boolean blocks) {
      this.capacity = capacity;
      this.blocks = blocks;
      bursts = new Bursts(books, new Pulse(10_000_000_000L), () -> millis * MILLI, advice::add);
    }

    /** {@code calls} gives the log calls of each millisecond. */
    Model run(int seconds, IntUnaryOperator calls) {
      for (int i = 0; i < seconds * 1000; i++, millis++) {
        waiting += calls.applyAsInt(i);
        int admitted = (int) Math.min(waiting, capacity - depth);
        depth += admitted;
        waiting -= admitted;
        if (waiting > 0) {
          overflowed = true;
          bursts.overflowed();
        }
        for (; !blocks && waiting > 0; waiting--) {
          books.droppedOne("INFO");
        }
        peak = Math.max(peak, depth);
        int batch = Math.min(depth, WRITTEN_PER_MILLI);
        bursts.onBatch(batch, depth, capacity, waiting > 0 ? MILLI : 0);
        depth -= batch;
      }
      return this;
    }

    int recommended() {
      return bursts.recommendedSize(capacity, peak);
    }
  }

  @ParameterizedTest
  @CsvSource({"12, 2000", "20, 500", "50, 300", "1000, 20", "30000, 1"})
  void theRecommendedSizeHoldsTheBurstAndAQuarterOfItDoesNot(int perMilli, int millis) {
    IntUnaryOperator load = now -> now >= 100 && now < 100 + millis ? perMilli : 2;
    for (boolean blocks : List.of(false, true)) {
      Model first = new Model(256, blocks).run(6, load);
      int size = first.recommended();
      assertThat(first.advice).singleElement().asString().endsWith("bufferSize=" + size + ".");
      assertThat(new Model(size, blocks).run(6, load).overflowed).isFalse();
      assertThat(new Model(size / 4, blocks).run(6, load).overflowed).isTrue();
    }
  }

  @Test
  void burstsThatWouldPileUpInALargerRingCountAsOne() {
    IntUnaryOperator load = now -> now < 1000 && now % 100 == 0 ? 3000 : 0;
    int size = new Model(256, false).run(5, load).recommended();
    assertThat(new Model(size, false).run(5, load).overflowed).isFalse();
    assertThat(new Model(size / 4, false).run(5, load).overflowed).isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noSizeHelpsAWriterThatIsSlowerThanTheService(boolean blocks) {
    Model model = new Model(256, blocks).run(30, now -> WRITTEN_PER_MILLI + 2);
    assertThat(model.advice).singleElement().asString().contains("No bufferSize will help");
    assertThat(model.recommended()).isEqualTo(256);

    assertThat(model.run(120, now -> WRITTEN_PER_MILLI + 2).advice).hasSize(3);
  }

  @Test
  void norOneThatIsSlowerOnlyOnAverageAndALaterBurstIsJudgedAfresh() {
    Model model = new Model(256, false).run(15, now -> now % 1000 == 0 ? 20_000 : 0);
    assertThat(model.advice).hasSize(2).last().asString().contains("No bufferSize will help");

    model.run(60, now -> 0).run(1, now -> now == 0 ? 1000 : 0);
    assertThat(model.recommended()).isEqualTo(2048);
  }

  @Test
  void adviceComesOnceAMinuteWhileTheRecommendationKeepsUp() {
    Model model = new Model(256, false).run(59, now -> now % 1000 == 0 ? 1000 + now / 20 : 0);
    assertThat(model.advice).singleElement().asString().contains("1000 events", "bufferSize=2048");
    assertThat(model.recommended()).isEqualTo(8192);

    model.run(3, now -> now % 1000 == 0 ? 1000 : 0);
    assertThat(model.advice).hasSize(2).last().asString().contains("bufferSize=8192");
  }

  @Test
  void aRingThatNeverOverflowsSaysNothingAndRecommendsFromItsPeak() {
    Model model = new Model(16_384, true).run(2, now -> now == 0 ? 1000 : 0);
    assertThat(model.advice).isEmpty();
    assertThat(model.recommended()).isEqualTo(2048);
    assertThat(model.bursts.recommendedSize(0, 5)).as("an unbuffered ring").isZero();
  }

  @Test
  void aRingThatIsShortOfBytesNamesMaxBytes() {
    Model model = new Model(16_384, false);
    model.bursts.refusedHeavyEvent();
    model.bursts.overflowed();
    model.bursts.onBatch(1, 40, 16_384, 0);
    assertThat(model.advice).singleElement().asString().contains("only 40 events", "maxBytes");
  }
}
