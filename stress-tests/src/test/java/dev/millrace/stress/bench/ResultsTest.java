package dev.millrace.stress.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.bench.Results.Run;
import dev.millrace.stress.bench.Results.Sample;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResultsTest {
  private static final Row ROW = Rows.ONE_THREAD;
  private static final Goal FOUR_TIMES = ROW.goals().get(0);

  @Test
  void theResultIsTheMedianOfThePairsRatios() {
    // The ratio of the medians would be 5, and meet the goal.
    Results results = pairs("plain", ROW, 10, 1, 6, 2, 12, 4);

    assertThat(Tables.goals(results, List.of(ROW), Row::id))
        .contains("3.00x", "3.00 to 10.0", "MISSED");
  }

  @Test
  void thePeersFastestForkIsSetAgainstTheMedian() {
    assertThat(pairs("plain", ROW, 10, 1, 6, 2, 12, 4).scoreAtPeersBest(ROW, FOUR_TIMES))
        .isEqualTo(2.5);
  }

  @Test
  void aRerunReplacesOnlyItsRowsUnderItsConditions() {
    Results stored =
        pairs("plain", ROW, 1, 1)
            .replacing("plain", List.of(Rows.FOUR_THREADS), pairs("plain", Rows.FOUR_THREADS, 2, 1))
            .replacing("one core", List.of(ROW), pairs("one core", ROW, 3, 1))
            .replacing("plain", List.of(ROW), pairs("plain", ROW, 4, 1));

    assertThat(stored.under("plain").scores(ROW, FOUR_TIMES)).containsExactly(4.0);
    assertThat(stored.under("plain").scores(Rows.FOUR_THREADS, FOUR_TIMES)).containsExactly(2.0);
    assertThat(stored.under("one core").scores(ROW, FOUR_TIMES)).containsExactly(3.0);
  }

  /** The rates alternate: Millrace's, then Log4j's. */
  private static Results pairs(String conditions, Row row, double... rates) {
    List<Sample> samples = new ArrayList<>();
    for (int i = 0; i < rates.length; i++) {
      Backend backend = i % 2 == 0 ? Backend.MILLRACE : Backend.LOG4J;
      samples.add(
          new Sample(new Run(conditions, "", ""), row.id(), backend, Metric.RATE, rates[i]));
    }
    return new Results(samples);
  }
}
