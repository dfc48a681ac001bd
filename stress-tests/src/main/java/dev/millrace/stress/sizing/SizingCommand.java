package dev.millrace.stress.sizing;

import dev.millrace.config.Overflow;
import dev.millrace.config.Settings;
import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Flavour;
import dev.millrace.stress.Scratch;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import javax.xml.transform.TransformerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Replays a load against each size and policy, each in a fresh JVM and a fresh folder. */
@Command(
    name = "sizing",
    sortOptions = false,
    description = "Tries buffer sizes and overflow policies on a scratch copy of a log4j2.xml.")
public final class SizingCommand implements Callable<Integer> {
  private static final long PATIENCE_MILLIS = 300_000;

  @Parameters(
      paramLabel = "LOG4J2_XML",
      description = "The service's configuration. It is only read.",
      showDefaultValue = Visibility.NEVER)
  private Path configuration = Path.of("log4j2.xml");

  @Mixin private final Load load = new Load();

  @Option(names = "--sizes", split = ",", description = "Values of bufferSize.")
  private List<Integer> sizes = List.of(256, 1024, 4096, 16_384, 65_536);

  @Option(names = "--policies", split = ",", description = "Any of block, drop and print.")
  private List<Overflow> policies = List.of(Overflow.BLOCK, Overflow.DROP);

  @Option(names = "--jvm", description = "An option for each trial's JVM, as in --jvm=-Xmx256m.")
  private List<String> jvm = List.of();

  @Option(names = "--out", description = "The folder for the table and the chart.")
  private Path out = Path.of("stress-tests", "target", "sizing");

  /** What Log4j and Millrace had to say about the configuration, once each. */
  private final Set<String> complaints = new LinkedHashSet<>();

  @Override
  public Integer call() throws IOException, InterruptedException, TransformerException {
    try {
      sweep();
      return 0;
    } catch (IllegalArgumentException mistake) {
      System.err.println(mistake.getMessage());
      return 2;
    }
  }

  private void sweep() throws IOException, InterruptedException, TransformerException {
    load.check();
    if (sizes.stream().anyMatch(size -> size < 0 || size > Settings.MAX_BUFFER_SIZE)) {
      throw new IllegalArgumentException(
          "--sizes must be from 0 to " + Settings.MAX_BUFFER_SIZE + ".");
    }
    ScratchConfiguration copy = new ScratchConfiguration(configuration);
    Files.createDirectories(out);
    copy.changes.forEach(System.out::println);
    Set<Integer> ascending = new TreeSet<>(sizes);
    Set<Overflow> distinct = new TreeSet<>(policies);
    int trials = ascending.size() * distinct.size();
    System.out.println(load + "\n\n" + Sweep.HEADER);
    Sweep sweep = new Sweep();
    int done = 0;
    for (int size : ascending) {
      for (Overflow policy : distinct) {
        String row = sweep.add(size, policy, trial(copy, size, policy));
        System.out.println(row + " " + ++done + "/" + trials);
      }
    }
    sweep.draw(load.toString(), out.resolve("sizing.png"));
    Files.writeString(
        out.resolve("README.md"),
        "# Sizing\n\n%s.\n\n%s\n\n%s\n\n![Overflow, latency and memory by size](sizing.png)\n"
            .formatted(load, sweep.table(), sweep.conclusion()));
    System.out.println();
    complaints.forEach(System.out::println);
    System.out.println(sweep.conclusion() + "\nChart: " + out.resolve("sizing.png"));
  }

  private Outcome trial(ScratchConfiguration copy, int size, Overflow policy)
      throws IOException, InterruptedException, TransformerException {
    try (Scratch scratch = Scratch.create()) {
      Path folder = scratch.folder();
      Path errors = folder.resolve("stderr");
      copy.writeTo(folder.resolve("log4j2.xml"));
      // System properties win over the file, and over whatever this shell's environment says.
      ChildJvm child =
          ChildJvm.of(Flavour.DROP_IN, Trial.class)
              .library("hdrhistogram")
              .jars(picocli())
              .options(jvm.toArray(new String[0]))
              .property("log4j2.configurationFile", "log4j2.xml")
              .property("millrace.bufferSize", size)
              .property("millrace.overflow", policy)
              .property("millrace.journal", "off")
              .args(load.asArguments().toArray())
              .workingDirectory(folder)
              .stdout(folder.resolve("stdout"))
              .stderr(errors);
      copy.journalled.forEach(ring -> child.property("millrace." + ring + ".journal", "journal"));
      int exitCode = await(child.start());
      List<String> said = complaintsIn(errors);
      complaints.addAll(said);
      if (exitCode != 0) {
        String what =
            exitCode == Trial.NOTHING_QUEUED
                ? "No INFO line of logger "
                    + load.logger
                    + " reaches a ring. Name another with --logger."
                : "The trial of bufferSize=" + size + " ended with exit code " + exitCode + ".";
        throw new IllegalArgumentException((String.join("\n", said) + "\n" + what).strip());
      }
      return Outcome.ofLine(Files.readString(folder.resolve(Trial.OUTCOME)));
    }
  }

  private int await(Process trial) throws InterruptedException {
    try {
      trial.waitFor(load.millis() + PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
    } finally {
      trial.destroyForcibly();
    }
    return trial.waitFor();
  }

  /** Leaves out printed lines, and the sizing advice, which the table has. */
  private static List<String> complaintsIn(Path errors) throws IOException {
    try (var lines = Files.lines(errors, StandardCharsets.ISO_8859_1)) {
      return lines
          .filter(
              line ->
                  line.matches(
                      "Millrace: (?!.*Recommended).*|\\S+ main ERROR .*|Exception.*|Error.*|Unrecognized .*"))
          .map(line -> line.replaceFirst("^\\S+ main ERROR", "Log4j:"))
          .toList();
    }
  }

  private static Path picocli() {
    return Path.of(
        URI.create(Command.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
