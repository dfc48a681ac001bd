package dev.millrace.stress.bench;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Markdown tables, padded so that they also read well in a terminal. */
final class Tables {
  private Tables() {}

  /** A line for each goal of the rows that were measured. */
  static String goals(Results results, List<Row> rows, Function<Row, String> name) {
    List<List<String>> lines = new ArrayList<>();
    lines.add(
        List.of(
            "Work",
            "Measure",
            "Millrace",
            "Peer",
            "Peer is",
            "Result",
            "Range",
            "At peer's best",
            "Goal",
            ""));
    for (Row row : rows.stream().filter(results::has).toList()) {
      for (Goal goal : row.goals()) {
        double score = Results.median(results.scores(row, goal));
        DoubleSummaryStatistics range = results.scores(row, goal).summaryStatistics();
        lines.add(
            List.of(
                name.apply(row),
                goal.metric().unit,
                Metric.format(results.median(row, row.subject(), goal.metric())),
                Metric.format(results.median(row, goal.peer(), goal.metric())),
                goal.peer().toString(),
                goal.describe(score),
                range.getCount() < 2
                    ? ""
                    : Metric.format(range.getMin()) + " to " + Metric.format(range.getMax()),
                goal.metric() == Metric.RATE
                    ? goal.describe(results.scoreAtPeersBest(row, goal))
                    : "",
                goal.target(),
                goal.verdict(score)));
      }
    }
    return render(lines);
  }

  /** A line for each backend that was measured on a row. */
  static String peers(Results results, Row row) {
    List<Metric> metrics =
        row.probe() == Probe.LATENCY
            ? List.of(Metric.P50, Metric.P90, Metric.P99, Metric.P999)
            : List.of(Metric.RATE, Metric.CPU, Metric.LINE_BYTES);
    List<List<String>> lines = new ArrayList<>();
    lines.add(line(row.title(), metrics, metric -> metric.unit));
    for (Backend backend : row.backends()) {
      if (!Double.isNaN(results.median(row, backend, metrics.get(0)))) {
        lines.add(
            line(
                backend.label,
                metrics,
                metric -> Metric.format(results.median(row, backend, metric))));
      }
    }
    return render(lines);
  }

  private static List<String> line(
      String first, List<Metric> metrics, Function<Metric, String> cell) {
    List<String> cells = new ArrayList<>(List.of(first));
    metrics.forEach(metric -> cells.add(cell.apply(metric)));
    return cells;
  }

  /** The first line is the heading. A table with no other line is left out. */
  static String render(List<List<String>> lines) {
    if (lines.size() == 1) {
      return "";
    }
    int[] widths =
        IntStream.range(0, lines.get(0).size())
            .map(
                column ->
                    lines.stream().mapToInt(line -> line.get(column).length()).reduce(3, Math::max))
            .toArray();
    List<List<String>> ruled = new ArrayList<>(lines);
    ruled.add(1, IntStream.of(widths).mapToObj("-"::repeat).toList());
    StringBuilder table = new StringBuilder();
    for (List<String> line : ruled) {
      for (int column = 0; column < widths.length; column++) {
        String cell = line.get(column);
        table.append("| ").append(cell).append(" ".repeat(widths[column] - cell.length() + 1));
      }
      table.append("|\n");
    }
    return table.append('\n').toString();
  }
}
