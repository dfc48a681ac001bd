package dev.millrace.stress.bench;

import static java.util.stream.Collectors.joining;

import dev.millrace.stress.bench.Results.Run;
import dev.millrace.stress.bench.Results.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the chosen rows, prints their table and updates the report. */
@Command(name = "benchmark", description = "Measures Millrace beside its peers.")
public final class BenchmarkCommand implements Callable<Integer> {
  private static final Path DEFAULT_OUT = Path.of("stress-tests", "target", "benchmark");
  private static final Path CPU_INFO = Path.of("/proc/cpuinfo");

  @Option(names = "--list", description = "Lists the rows and runs nothing.")
  private boolean list;

  @Option(
      names = "--only",
      description =
          "Runs the rows whose id contains a match of this regular expression. Without --out this is a trial: it writes no report, and runs only the peers that a goal names.")
  private @Nullable Pattern only;

  @Option(names = "--backends", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
  private @Nullable List<Backend> backends;

  @Option(
      names = "--forks",
      description = "JVMs for each backend. By default each row has its own number.")
  private @Nullable Integer forks;

  @Option(
      names = "--out",
      description =
          "The report's folder, by default stress-tests/target/benchmark. Stored rows that this run does not repeat are kept.")
  private @Nullable Path out;

  @Mixin private final ForkOptions options = new ForkOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Row> rows =
        Rows.ALL.stream()
            .filter(row -> only == null || only.matcher(row.id()).find())
            .filter(row -> !backendsOf(row).isEmpty())
            .toList();
    if (rows.isEmpty()) {
      System.err.println("No row matches --only and --backends. --list shows the rows.");
      return 2;
    }
    if (options.rounds < 1 || options.length <= 0 || (forks != null && forks < 1)) {
      System.err.println("--forks, --rounds and --length must be above zero.");
      return 2;
    }
    if (list) {
      rows.forEach(
          row -> System.out.printf("%-18s %-38s %s%n", row.id(), row.title(), row.backends()));
      return 0;
    }
    Run run =
        new Run(withoutPaths(options.conditions()), withoutPaths(commandOptions()), hardware());
    System.out.println(run.conditions() + " on " + run.hardware());
    List<Sample> samples = new ArrayList<>();
    List<String> failed = new ArrayList<>();
    for (Row row : rows) {
      String progress = "[%d/%d] %s".formatted(rows.indexOf(row) + 1, rows.size(), row.id());
      if (row.scenario().virtual() && options.javaVersion().feature() < 21) {
        System.out.println(progress + " skipped: it needs --jdk with Java 21 or later");
        continue;
      }
      try {
        samples.addAll(measure(row, run, progress));
      } catch (IllegalStateException e) {
        System.out.println(progress + " FAILED: " + e.getMessage());
        failed.add(row.id());
      }
    }
    Results results = new Results(samples);
    System.out.print("\n" + Tables.goals(results, rows, Row::id));
    if (!isTrial()) {
      store(run, rows, results);
    }
    if (!failed.isEmpty()) {
      System.out.println("Failed: " + String.join(", ", failed));
    }
    return failed.isEmpty() ? 0 : 1;
  }

  private List<Sample> measure(Row row, Run run, String progress)
      throws IOException, InterruptedException {
    List<Sample> samples = new ArrayList<>();
    List<Backend> order = new ArrayList<>(backendsOf(row));
    for (int fork = 0; fork < (forks == null ? row.forks() : forks); fork++) {
      if (forks == null && fork == Row.EXTRA_PEER_FORKS) {
        order.retainAll(row.judged());
      }
      for (Backend backend : order) {
        Map<Metric, Double> figures = runFork(row, backend, progress);
        figures.forEach(
            (metric, value) -> samples.add(new Sample(run, row.id(), backend, metric, value)));
        String shown =
            figures.entrySet().stream()
                .map(figure -> Metric.format(figure.getValue()) + " " + figure.getKey().unit)
                .collect(joining("; "));
        System.out.printf("%-26s %-17s %s%n", progress, backend, shown);
      }
      // So that neither side of a pair always goes first.
      Collections.reverse(order);
    }
    return samples;
  }

  /** A peer's rare lost line should not cost the whole row. Millrace gets no second try. */
  private Map<Metric, Double> runFork(Row row, Backend backend, String progress)
      throws IOException, InterruptedException {
    try {
      return options.run(row, backend);
    } catch (IllegalStateException e) {
      if (backend.isMillrace()) {
        throw e;
      }
      System.out.println(progress + " " + e.getMessage() + "; trying it once more");
      return options.run(row, backend);
    }
  }

  private boolean isTrial() {
    return only != null && out == null;
  }

  private List<Backend> backendsOf(Row row) {
    if (backends != null) {
      return row.backends().stream().filter(backends::contains).toList();
    }
    return isTrial() ? row.judged() : row.backends();
  }

  private void store(Run run, List<Row> rows, Results results) throws IOException {
    Path folder = Files.createDirectories(out == null ? DEFAULT_OUT : out);
    Path file = folder.resolve("results.tsv");
    Results all = Results.read(file).replacing(run.conditions(), rows, results);
    all.write(file);
    Report.write(all, folder);
    System.out.println("Report: " + folder.resolve("README.md"));
  }

  /** The options that repeat this run. */
  private String commandOptions() {
    ForkOptions usual = new ForkOptions();
    String text =
        (only == null ? "" : " --only '" + only + "'")
            + (backends == null
                ? ""
                : backends.stream()
                    .map(Backend::toString)
                    .collect(joining(",", " --backends ", "")))
            + (forks == null ? "" : " --forks " + forks)
            + (options.rounds == usual.rounds ? "" : " --rounds " + options.rounds)
            + (options.length == usual.length ? "" : " --length " + options.length)
            + (options.oneCore ? " --one-core" : "")
            + (options.jdk.equals(usual.jdk) ? "" : " --jdk <path>")
            + options.jvm.stream().map(option -> " --jvm=" + option).collect(joining());
    return text.strip();
  }

  private static String withoutPaths(String text) {
    return text.replaceAll("/[^\\s,]+", "<path>");
  }

  private static String hardware() throws IOException {
    List<String> info = Files.exists(CPU_INFO) ? Files.readAllLines(CPU_INFO) : List.of();
    String cpu =
        info.stream()
            .filter(line -> line.startsWith("model name"))
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .findFirst()
            .orElse(System.getProperty("os.arch"));
    return "%d cores of %s, %s"
        .formatted(Runtime.getRuntime().availableProcessors(), cpu, System.getProperty("os.name"));
  }
}
