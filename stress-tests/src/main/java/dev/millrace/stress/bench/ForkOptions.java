package dev.millrace.stress.bench;

import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Scratch;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import picocli.CommandLine.Option;

/** The conditions under which forks run, and the running of one. */
final class ForkOptions {
  @Option(names = "--rounds", description = "Measured rounds in each fork.")
  int rounds = 5;

  @Option(names = "--length", description = "Multiplies the length of each round.")
  double length = 1;

  @Option(names = "--one-core", description = "Pins the forks to one core, with taskset.")
  boolean oneCore;

  @Option(
      names = "--jdk",
      description = "The home of the forks' JDK. Virtual threads need 21 or later.")
  Path jdk = Path.of(System.getProperty("java.home"));

  @Option(names = "--jvm", description = "An extra JVM option for the forks. May be repeated.")
  List<String> jvm = new ArrayList<>();

  /**
   * Measures one backend on one row in a new JVM.
   *
   * @throws IllegalStateException if the fork fails, as it does when a line is missing
   */
  Map<Metric, Double> run(Row row, Backend backend) throws IOException, InterruptedException {
    try (Scratch scratch = Scratch.create()) {
      boolean footprint = row.probe() == Probe.FOOTPRINT;
      ChildJvm child =
          ChildJvm.of(backend.flavour, footprint ? Footprint.class : Fork.class)
              .javaHome(jdk)
              .workingDirectory(scratch.folder())
              .library("hdrhistogram")
              .options("-XX:+UseG1GC", "-Xmx1g");
      if (row.probe().usesJmh()) {
        child.library("jmh").property("jmh.ignoreLock", true);
      } else if (!footprint) {
        // Or the rounds would pay for the first touch of the heap's pages.
        child.options("-Xms1g", "-XX:+AlwaysPreTouch");
      }
      if (oneCore) {
        child.under("taskset", "-c", "0");
      }
      if (row.scenario().sink().hasConsole()) {
        child.under("bash", "-c", "set -o pipefail; \"$@\" | cat >> " + LogFiles.CONSOLE, "bash");
      }
      Configurations.apply(backend, row.scenario(), child, scratch.folder());
      child.options(jvm.toArray(String[]::new));
      if (footprint) {
        child.args(System.currentTimeMillis());
      } else {
        child.args(row.id(), backend.name(), rounds, length);
      }
      ChildJvm.Result result = child.run(Duration.ofSeconds(90 + (long) (rounds * length * 5)));
      // Logging at full rate fills the ring on purpose, so the advice on its size is noise here.
      (result.stdout() + result.stderr())
          .lines()
          .filter(line -> !line.contains("overflowed in a burst"))
          .forEach(System.err::println);
      if (result.exitCode() != 0) {
        throw new IllegalStateException(backend + " exited with " + result.exitCode());
      }
      return Fork.figuresIn(scratch.folder());
    }
  }

  Runtime.Version javaVersion() throws IOException {
    Properties release = new Properties();
    try (Reader reader = Files.newBufferedReader(jdk.resolve("release"))) {
      release.load(reader);
    }
    return Runtime.Version.parse(release.getProperty("JAVA_VERSION", "").replace("\"", ""));
  }

  /** Names these conditions. Results under different names are kept apart. */
  String conditions() throws IOException {
    String times = BigDecimal.valueOf(length).stripTrailingZeros().toPlainString();
    return "JDK "
        + javaVersion()
        + (oneCore ? ", one core" : "")
        + (length == 1 ? "" : ", " + times + "x length")
        + (jvm.isEmpty() ? "" : ", " + String.join(" ", jvm));
  }
}
