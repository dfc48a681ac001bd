package dev.millrace.stress.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;

/** The child JVM that measures one backend on one row, in its working folder. */
final class Fork {
  private static final Path FIGURES = Path.of("figures.txt");

  private Fork() {}

  /** Takes the row, the backend, the number of rounds and the run length. */
  public static void main(String[] args) throws Exception {
    Thread.currentThread().setUncaughtExceptionHandler(Fork::fail);
    finish(
        measure(
            Rows.byId(args[0]),
            Backend.valueOf(args[1]),
            Integer.parseInt(args[2]),
            Double.parseDouble(args[3])));
  }

  private static Map<Metric, Double> measure(Row row, Backend backend, int count, double length)
      throws Exception {
    if (row.probe().usesJmh()) {
      SingleCalls.Harness jmh = new SingleCalls.Harness(count, length);
      return row.probe() == Probe.DISABLED ? jmh.disabled() : jmh.allocation();
    }
    Calls calls = Calls.of(backend, row.scenario().workload());
    LogFiles files = new LogFiles(Path.of(""), row.scenario().sink());
    Rounds rounds = new Rounds(row.scenario(), calls, files, length);
    if (row.probe() == Probe.THROUGHPUT) {
      return rounds.measure(count);
    }
    rounds.warmUp();
    LightLoad load = new LightLoad(calls, files, length);
    return switch (row.probe()) {
      case LATENCY -> load.latency();
      case STEADY -> load.steady();
      case IDLE -> load.idle();
      default -> throw new IllegalArgumentException(row.probe() + " has its own main class");
    };
  }

  /** Leaves the figures for the parent and exits, since a peer's threads may keep the JVM alive. */
  @SuppressWarnings("SystemExitOutsideMain")
  static void finish(Map<Metric, Double> figures) throws IOException {
    Files.write(FIGURES, figures.entrySet().stream().map(Object::toString).toList());
    System.exit(0);
  }

  /** Reads, in the parent, what {@link #finish} left in a fork's folder. */
  static Map<Metric, Double> figuresIn(Path folder) throws IOException {
    Map<Metric, Double> figures = new EnumMap<>(Metric.class);
    for (String line : Files.readAllLines(folder.resolve(FIGURES))) {
      String[] parts = line.split("=", 2);
      figures.put(Metric.valueOf(parts[0]), Double.valueOf(parts[1]));
    }
    return figures;
  }

  private static void fail(Thread thread, Throwable failure) {
    failure.printStackTrace();
    Runtime.getRuntime().halt(1);
  }
}
