package dev.millrace.stress.demo;

import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Flavour;
import dev.millrace.stress.Scratch;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs each part of the demo in a JVM whose only logging dependency is millrace-slf4j. */
@Command(name = "demo", description = "Logs a million lines, then overflows a small buffer.")
public final class DemoCommand implements Callable<Integer> {
  @Option(names = "--orders", description = "Orders to serve, at four lines each.")
  private int orders = 250_000;

  @Override
  public Integer call() throws IOException, InterruptedException {
    System.out.println("A service logs through SLF4J into a rolling file, from a cold start.");
    int failures;
    try (Scratch scratch = Scratch.create()) {
      failures =
          show(
              child(OrderService.class, "service.xml")
                  .workingDirectory(scratch.folder())
                  .args(orders));
    }
    System.out.println(
        "\nTwelve threads log a line each into a buffer of ten, while the writer is held.");
    for (String policy : List.of("block", "drop", "print")) {
      System.out.println("\noverflow=" + policy);
      failures +=
          show(
              child(HeldWriter.class, "held-writer.xml")
                  .property("millrace.bufferSize", 10)
                  .property("millrace.overflow", policy));
    }
    return failures == 0 ? 0 : 1;
  }

  private static ChildJvm child(Class<?> main, String configuration) {
    return ChildJvm.of(Flavour.DROP_IN, main)
        .property(
            "log4j2.configurationFile", "classpath:dev/millrace/stress/demo/" + configuration);
  }

  /** Returns the number of failures, 0 or 1. */
  private static int show(ChildJvm child) throws IOException, InterruptedException {
    ChildJvm.Result result = child.run(Duration.ofMinutes(5));
    System.out.print(result.stdout());
    if (!result.stderr().isEmpty()) {
      System.out.print("  On stderr:\n" + result.stderr());
    }
    return result.exitCode() == 0 ? 0 : 1;
  }
}
