package dev.millrace.stress.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every fork's figures, in the order measured, and the medians drawn from them. */
record Results(List<Sample> samples) {
  private static final String HEADER = "conditions\trow\tbackend\tmetric\tvalue\toptions\thardware";

  /** Where a figure comes from. */
  record Run(String conditions, String options, String hardware) {}

  record Sample(Run run, String row, Backend backend, Metric metric, double value) {
    private static Sample parse(String line) {
      String[] f = line.split("\t", -1);
      return new Sample(
          new Run(f[0], f[5], f[6]),
          f[1],
          Backend.valueOf(f[2]),
          Metric.valueOf(f[3]),
          Double.parseDouble(f[4]));
    }

    private String format() {
      String number = String.format(Locale.ROOT, "%.4f", value);
      return String.join(
          "\t",
          run.conditions,
          row,
          backend.name(),
          metric.name(),
          number,
          run.options,
          run.hardware);
    }
  }

  static Results read(Path file) throws IOException {
    List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
    return new Results(lines.stream().skip(1).map(Sample::parse).toList());
  }

  void write(Path file) throws IOException {
    Files.write(
        file, Stream.concat(Stream.of(HEADER), samples.stream().map(Sample::format)).toList());
  }

  /** Replaces whole rows, so that the forks of a pair always come from one run. */
  Results replacing(String conditions, List<Row> rows, Results newer) {
    List<String> ids = rows.stream().map(Row::id).toList();
    List<Sample> merged = new ArrayList<>(samples);
    merged.removeIf(sample -> sample.run.conditions.equals(conditions) && ids.contains(sample.row));
    merged.addAll(newer.samples);
    return new Results(merged);
  }

  List<Run> runs() {
    return samples.stream().map(Sample::run).distinct().toList();
  }

  /** The conditions' names, those with the most figures first: they get the charts. */
  List<String> conditions() {
    return runs().stream()
        .map(Run::conditions)
        .distinct()
        .sorted(
            Comparator.comparing((String name) -> -under(name).samples.size())
                .thenComparing(name -> name))
        .toList();
  }

  Results under(String conditions) {
    return new Results(
        samples.stream().filter(sample -> sample.run.conditions.equals(conditions)).toList());
  }

  boolean has(Row row) {
    return samples.stream().anyMatch(sample -> sample.row.equals(row.id()));
  }

  /** The median over a backend's forks, or NaN if there were none. */
  double median(Row row, Backend backend, Metric metric) {
    return median(DoubleStream.of(values(row, backend, metric)));
  }

  /** The goal's outcome for each pair of forks. */
  DoubleStream scores(Row row, Goal goal) {
    double[] millrace = values(row, row.subject(), goal.metric());
    if (goal.kind() == Goal.Kind.UNDER) {
      return DoubleStream.of(millrace);
    }
    double[] peer = values(row, goal.peer(), goal.metric());
    return IntStream.range(0, Math.min(millrace.length, peer.length))
        .mapToDouble(i -> goal.score(millrace[i], peer[i]));
  }

  /** Millrace's median rate against the peer's fastest fork, which no slow fork can flatter. */
  double scoreAtPeersBest(Row row, Goal goal) {
    return goal.score(
        median(row, row.subject(), goal.metric()),
        DoubleStream.of(values(row, goal.peer(), goal.metric())).max().orElse(Double.NaN));
  }

  static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    int n = sorted.length;
    return n == 0 ? Double.NaN : (sorted[(n - 1) / 2] + sorted[n / 2]) / 2;
  }

  private double[] values(Row row, Backend backend, Metric metric) {
    return samples.stream()
        .filter(s -> s.row.equals(row.id()) && s.backend == backend && s.metric == metric)
        .mapToDouble(Sample::value)
        .toArray();
  }
}
