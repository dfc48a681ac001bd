package dev.millrace.stress;

import dev.millrace.stress.bench.BenchmarkCommand;
import dev.millrace.stress.demo.DemoCommand;
import dev.millrace.stress.sizing.SizingCommand;
import dev.millrace.stress.soak.SoakCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code millrace-stress-tests.jar}. Each command is a subcommand below. */
@Command(
    name = "millrace-stress-tests",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      DemoCommand.class,
      SoakCommand.class,
      BenchmarkCommand.class,
      SizingCommand.class,
      CommandLine.HelpCommand.class
    })
public final class Launcher {
  private Launcher() {}

  public static void main(String[] args) {
    System.exit(run(args));
  }

  /** Runs a command and returns its exit code. */
  public static int run(String... args) {
    return new CommandLine(new Launcher()).setCaseInsensitiveEnumValuesAllowed(true).execute(args);
  }
}
