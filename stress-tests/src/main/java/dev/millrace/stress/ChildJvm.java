package dev.millrace.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Builds and starts a JVM with a chosen logging stack. Its class path also holds this module's
 * classes and test classes, and nothing else of the parent's.
 */
public final class ChildJvm {
  /** What a finished child left behind. */
  public record Result(int exitCode, String stdout, String stderr) {}

  /** The build folder: the parent of both {@code classes} and the launcher's jar. */
  private static final Path TARGET =
      Path.of(
              URI.create(
                  ChildJvm.class.getProtectionDomain().getCodeSource().getLocation().toString()))
          .resolve("..")
          .normalize();

  private final ProcessBuilder process = new ProcessBuilder();
  private final List<String> wrapper = new ArrayList<>();
  private final List<String> options = new ArrayList<>();
  private final List<Path> classPath = new ArrayList<>();
  private final List<String> arguments = new ArrayList<>();
  private final String mainClass;
  private Path javaHome = Path.of(System.getProperty("java.home"));

  private ChildJvm(Flavour flavour, String mainClass) {
    this.mainClass = mainClass;
    jars(TARGET.resolve("test-classes"), TARGET.resolve("classes"));
    flavour.libraries.forEach(this::library);
  }

  public static ChildJvm of(Flavour flavour, Class<?> mainClass) {
    return new ChildJvm(flavour, mainClass.getName());
  }

  public static ChildJvm of(Flavour flavour, String mainClass) {
    return new ChildJvm(flavour, mainClass);
  }

  /** The jars that the build copied to {@code target/lib/<library>}. */
  public static List<Path> jarsOf(String library) {
    try (Stream<Path> jars = Files.list(TARGET.resolve("lib").resolve(library))) {
      return jars.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException("No library " + library + "; run mvn package", e);
    }
  }

  /** Appends the jars of {@code target/lib/<library>}, such as {@code disruptor-4}. */
  public ChildJvm library(String library) {
    classPath.addAll(jarsOf(library));
    return this;
  }

  /** Appends jars or folders to the class path. */
  public ChildJvm jars(Path... entries) {
    classPath.addAll(List.of(entries));
    return this;
  }

  public ChildJvm property(String name, Object value) {
    return options("-D" + name + "=" + value);
  }

  public ChildJvm env(String name, String value) {
    process.environment().put(name, value);
    return this;
  }

  /** Adds JVM options, such as {@code -Xmx64m}. */
  public ChildJvm options(String... jvmOptions) {
    options.addAll(List.of(jvmOptions));
    return this;
  }

  /** Adds arguments for the main method. */
  public ChildJvm args(Object... values) {
    Stream.of(values).map(String::valueOf).forEach(arguments::add);
    return this;
  }

  public ChildJvm javaHome(Path home) {
    javaHome = home;
    return this;
  }

  /** Runs the JVM under another command, such as {@code taskset -c 0}. */
  public ChildJvm under(String... command) {
    wrapper.addAll(List.of(command));
    return this;
  }

  public ChildJvm workingDirectory(Path directory) {
    process.directory(directory.toFile());
    return this;
  }

  /** Sends standard output to a file. By default it is a pipe. */
  public ChildJvm stdout(Path file) {
    process.redirectOutput(file.toFile());
    return this;
  }

  /** Sends standard error to a file. By default it is a pipe. */
  public ChildJvm stderr(Path file) {
    process.redirectError(file.toFile());
    return this;
  }

  /** Sends both output streams to the parent's. */
  public ChildJvm inheritOutput() {
    process.redirectOutput(Redirect.INHERIT).redirectError(Redirect.INHERIT);
    return this;
  }

  /** Starts the child. The caller must see that it ends. */
  public Process start() throws IOException {
    List<String> command = new ArrayList<>(wrapper);
    command.add(javaHome.resolve("bin/java").toString());
    command.addAll(options);
    command.add("-cp");
    command.add(classPath.stream().map(Path::toString).collect(joining(File.pathSeparator)));
    command.add(mainClass);
    command.addAll(arguments);
    return process.command(command).start();
  }

  /**
   * Runs the child to its end and captures both output streams, in place of any redirection.
   *
   * @throws IllegalStateException if it outlives the time-out, at which it is killed
   */
  public Result run(Duration timeout) throws IOException, InterruptedException {
    Path out = Files.createTempFile("child", ".out");
    Path err = Files.createTempFile("child", ".err");
    Process child = stdout(out).stderr(err).start();
    try {
      if (!child.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
        throw new IllegalStateException(
            mainClass + " still ran after " + timeout + ". Its errors:\n" + read(err));
      }
      return new Result(child.exitValue(), read(out), read(err));
    } finally {
      child.descendants().forEach(ProcessHandle::destroyForcibly);
      child.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** Unlike Files.readString, this tolerates a character torn by a kill. */
  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
