package dev.millrace.stress.apps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * A JVM started by the command line that a user would type. Unlike {@code ChildJvm}, it gets none
 * of the tests' classes, and can run a jar or a module.
 */
final class Jvm implements AutoCloseable {
  static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  private static final long PATIENCE_SECONDS = 90;

  private final Path folder;
  private final Process process;

  private Jvm(Path folder, Process process) {
    this.folder = folder;
    this.process = process;
  }

  static Jvm start(Path folder, String... arguments) throws IOException {
    return start(THIS_JDK, folder, List.of(arguments));
  }

  static Jvm start(Path javaHome, Path folder, List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(javaHome.resolve("bin/java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(arguments);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(Files.createDirectories(folder).toFile())
            .redirectOutput(folder.resolve("stdout").toFile())
            .redirectError(folder.resolve("stderr").toFile());
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.matches("(OTEL|MILLRACE|SPRING)_.*|.*JAVA.*_OPTIONS"));
    return new Jvm(folder, builder.start());
  }

  int awaitExit() throws InterruptedException {
    await("its exit", () -> !process.isAlive());
    return process.exitValue();
  }

  Jvm succeeds() throws InterruptedException {
    assertThat(awaitExit()).as(this::output).isZero();
    return this;
  }

  /** Another process can only be polled. This one is killed if the wait fails. */
  void await(String what, BooleanSupplier condition) throws InterruptedException {
    long began = System.nanoTime();
    while (!condition.getAsBoolean()) {
      boolean late = System.nanoTime() - began > TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
      if ((process.waitFor(50, TimeUnit.MILLISECONDS) || late) && !condition.getAsBoolean()) {
        close();
        throw new AssertionError("Waited in vain for " + what + ".\n" + output());
      }
    }
  }

  void pressEnter() throws IOException {
    process.getOutputStream().write('\n');
    process.getOutputStream().flush();
  }

  /** Sends SIGTERM and waits for the end. */
  void terminate() throws InterruptedException {
    process.destroy();
    awaitExit();
  }

  String stdout() {
    return file("stdout");
  }

  String stderr() {
    return file("stderr");
  }

  String file(String name) {
    try {
      return new String(Files.readAllBytes(folder.resolve(name)), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String output() {
    String stdout = stdout();
    return "stdout ends:\n%s\nstderr:\n%s"
        .formatted(stdout.substring(Math.max(0, stdout.length() - 4000)), stderr());
  }

  /** Sends SIGKILL and waits for the end. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
