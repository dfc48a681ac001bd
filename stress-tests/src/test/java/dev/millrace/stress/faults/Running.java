package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Threads.PATIENCE;
import static dev.millrace.stress.faults.Threads.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.ChildJvm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A child JVM that the test steers. Its output is in the folder, unless it is left in pipes. */
final class Running implements AutoCloseable {
  final Process process;

  private final Path folder;

  private Running(Process process, Path folder) {
    this.process = process;
    this.folder = folder;
  }

  static Running start(ChildJvm child, Path folder) throws IOException {
    return withPipes(
        child.stdout(folder.resolve("stdout")).stderr(folder.resolve("stderr")), folder);
  }

  static Running withPipes(ChildJvm child, Path folder) throws IOException {
    return new Running(child.start(), folder);
  }

  /** Called in the child, to leave a word for its parent. */
  static void announce(String name, Object text) {
    try {
      Files.move(Files.writeString(Path.of(name + ".part"), text.toString()), Path.of(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Called in the child: waits for {@link #proceed}. */
  static void awaitParent() throws IOException {
    assertThat(System.in.read()).isNotNegative();
  }

  void proceed() throws IOException {
    process.outputWriter(UTF_8).append('\n').flush();
  }

  String awaitAnnouncement(String name) throws IOException {
    await("the child's " + name, () -> Files.exists(folder.resolve(name)) || !process.isAlive());
    assertThat(folder.resolve(name)).as("stderr: %s", lines("stderr")).exists();
    return Files.readString(folder.resolve(name));
  }

  /** Sends SIGTERM, and unlike {@link Process#destroy} leaves the pipes open. */
  void terminate() {
    process.toHandle().destroy();
  }

  void assertExit(int code) throws IOException, InterruptedException {
    boolean ended = process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    assertThat(ended).as("ended; stderr: %s", lines("stderr")).isTrue();
    assertThat(process.exitValue()).as("stderr: %s", lines("stderr")).isEqualTo(code);
  }

  List<String> lines(String file) throws IOException {
    return Files.exists(folder.resolve(file))
        ? Files.readAllLines(folder.resolve(file))
        : List.of();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
