package dev.millrace.stress.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the Markdown report and its charts. */
final class Report {
  private static final String METHOD =
      """
      ## Method

      - Each backend runs in JVMs of its own (G1, 1 GB heap), in turn with its peers. A result is the
        median over the pairs of JVMs, and the range is their lowest and highest. "At peer's best" sets
        Millrace's median rate against the peer's fastest JVM.
      - A JVM warms up until its JIT compiler falls quiet, then reports the median of its rounds. A round is
        a million lines, or fewer if that would pass 0.2 s or 128 MB. The clock stops when the last
        line is in the file, with no `fsync`. Every round's lines are counted, and a wrong count fails the run.
      - The common workload has four loggers and eight templates with up to three arguments. Its pattern is
        `%s`. The context and JSON rows change
        three context values every eight lines. Rolling files roll at 100 MB.
      - Millrace has its default settings and a plain `File`, `RollingFile` or `Console`.
      - `log4j` is Log4j's AsyncLogger on Disruptor 3.4.4, with `RandomAccessFile` or a direct `Console`, and
        `immediateFlush="false"`. `log4j-sleep` adds the Sleep wait strategy. `log4j-sync` is synchronous Log4j
        with its default `File`. `logback` is Logback's AsyncAppender with no discarding; it never flushes by
        itself, so its file flushes each line.
      - Latency is timed around each call, timer included, in bursts of 20 that are a millisecond apart.
      - CPU at full rate is the whole process's. The steady and idle rows count Java threads, and so leave
        out the collector and the compiler. The steady row logs ten lines each millisecond.
      - The disabled call and allocation are measured by JMH, with arguments that are already boxed.
      """
          .formatted(Configurations.PATTERN);

  private Report() {}

  static void write(Results all, Path folder) throws IOException {
    StringBuilder page = new StringBuilder("# Benchmark results\n\n");
    page.append("The `benchmark` command writes this page from the figures in `results.tsv`.\n\n");
    for (String conditions : all.conditions()) {
      Results results = all.under(conditions);
      page.append("## ").append(conditions).append("\n\n");
      if (conditions.equals(all.conditions().get(0))) {
        page.append(Charts.draw(all, folder));
      }
      section(page, "Throughput", Tables.goals(results, Rows.THROUGHPUT, Row::title));
      section(page, "Durability", Tables.goals(results, Rows.DURABILITY, Row::title));
      section(page, "Latency and costs", Tables.goals(results, Rows.COSTS, Row::title));
      StringBuilder peers = new StringBuilder();
      for (Row row : List.of(Rows.ONE_THREAD, Rows.FOUR_THREADS, Rows.LATENCY)) {
        peers.append(Tables.peers(results, row));
      }
      section(page, "Peers", peers.toString());
      page.append("### Commands and hardware\n\n");
      for (Results.Run run : results.runs()) {
        String command =
            "java -jar stress-tests/target/millrace-stress-tests.jar benchmark " + run.options();
        page.append("- `")
            .append(command.strip())
            .append("` on ")
            .append(run.hardware())
            .append('\n');
      }
      page.append('\n');
    }
    Files.writeString(folder.resolve("README.md"), page.append(METHOD));
  }

  private static void section(StringBuilder page, String title, String tables) {
    if (!tables.isEmpty()) {
      page.append("### ").append(title).append("\n\n").append(tables);
    }
  }
}
