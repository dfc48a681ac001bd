package dev.millrace.stress.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.Launcher;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the harness at a tiny length, where the figures mean nothing but every line is counted. */
class BenchmarkTest {
  @TempDir Path out;

  @Test
  void aRowEndsInTheReport() throws IOException {
    assertThat(benchmark("^file-4$", "millrace,log4j")).isZero();

    Results results = Results.read(out.resolve("results.tsv"));
    assertThat(results.median(Rows.FOUR_THREADS, Backend.MILLRACE, Metric.LINE_BYTES))
        .isBetween(100.0, 130.0);
    assertThat(results.scores(Rows.FOUR_THREADS, Rows.FOUR_THREADS.goals().get(0))).hasSize(1);
    assertThat(out.resolve("README.md"))
        .content()
        .contains("File, 4 threads", "(headline.png)")
        .doesNotContain(out.toString());
    assertThat(out.resolve("headline.png")).isNotEmptyFile();
  }

  @Test
  @Tag("slow")
  void millraceLosesNoLineOnAnyRow() {
    assertThat(benchmark(".", "millrace,millrace-appender")).isZero();
  }

  private int benchmark(String rows, String backends) {
    return Launcher.run(
        "benchmark",
        "--only=" + rows,
        "--backends=" + backends,
        "--forks=1",
        "--rounds=1",
        "--length=0.02",
        "--out=" + out);
  }
}
