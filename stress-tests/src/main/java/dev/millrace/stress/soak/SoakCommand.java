package dev.millrace.stress.soak;

import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.ChildJvm.Result;
import dev.millrace.stress.Flavour;
import dev.millrace.stress.Scratch;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the {@link Soak} in a JVM of its own. */
@Command(
    name = "soak",
    description =
        "Mixes policies, reloads, resizes and faults under load, and checks the books and the order.")
public final class SoakCommand implements Callable<Integer> {
  /** A soak that outlives its duration by this much has hung. */
  private static final Duration GRACE = Duration.ofMinutes(2);

  @Option(names = "--duration", description = "How long to run, such as PT30S or PT10M.")
  private Duration duration = Duration.ofMinutes(10);

  @Option(names = "--seed", description = "Fixes the series of settings and faults.")
  private long seed = 1;

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Scratch scratch = Scratch.create()) {
      Result result =
          ChildJvm.of(Flavour.DROP_IN, Soak.class)
              .options("-Xmx128m")
              .args(scratch.folder(), seed, duration)
              .run(duration.plus(GRACE));
      System.out.print(result.stdout());
      if (result.exitCode() != 0) {
        // Injected faults are reported there too, so it is of interest only after a failure.
        System.err.print(result.stderr());
      }
      return result.exitCode();
    }
  }
}
