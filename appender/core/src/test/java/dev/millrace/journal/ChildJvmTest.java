package dev.millrace.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ChildJvmTest {
  private Folder folder;
  private Process child;

  @BeforeEach
  void createFolder(@TempDir Path path) {
    folder = new Folder(path);
  }

  @AfterEach
  void kill() throws InterruptedException {
    if (child != null) {
      child.destroyForcibly().waitFor();
    }
  }

  @Test
  void aRefusalInThisJvmKeepsOtherProcessesLockedOut() throws Exception {
    Journal held = folder.open();
    try (held) {
      assertThatThrownBy(new Folder(folder.path.resolve("."))::open)
          .isInstanceOf(JournalUnavailableException.class)
          .hasMessageContaining("in this JVM");
      assertThat(folder.read()).hasSize(Folder.SIZE); // Opens and closes a second descriptor.
      assertThat(start()).contains(folder.journal().toString(), "another process holds it");
    }
  }

  @RepeatedTest(3)
  void aKilledProcessGivesUpItsLockAndEveryLine() throws Exception {
    assertThat(start()).isEqualTo("running");
    assertThatThrownBy(folder::open).hasMessageContaining("another process holds it");
    kill();

    ByteBuffer progress = ByteBuffer.wrap(Files.readAllBytes(folder.path.resolve("progress")));
    long returned = progress.order(Format.ORDER).getLong();
    List<Long> recovered =
        folder.recover().stream().map(line -> Long.valueOf(line.substring(5).trim())).toList();
    long first = recovered.get(0);
    long last = recovered.get(recovered.size() - 1);
    assertThat(recovered).isEqualTo(LongStream.rangeClosed(first, last).boxed().toList());
    assertThat(last).isBetween(returned, returned + 1);
    assertThat(last - first + 1).isBetween((long) Child.LAG, Child.LAG + 1L);
    assertThat(folder.reports).isEmpty();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aWriteThatFailsLeavesNoHalfMadeFileAndLosesNothing() throws Exception {
    folder.crashWith("pending");
    // A file size limit fails the preallocation midway, as a full disk does.
    assertThat(start("sh", "-c", "ulimit -f 128; exec \"$@\"", "sh"))
        .contains(folder.journal().toString(), Child.SIZE + " bytes free");
    kill();
    assertThat(folder.fileNames()).containsExactly("main.000001.waiting", "main.lock");
    assertThat(folder.recover()).containsExactly("file:pending");
  }

  /** Returns the first line that the child prints. */
  private String start(String... prefix) throws IOException {
    List<String> command = new ArrayList<>(List.of(prefix));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(Child.class.getName(), folder.path.toString()));
    child = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    return child.inputReader(UTF_8).readLine();
  }

  /** Appends numbered lines until killed, and releases each one {@link #LAG} lines later. */
  static final class Child {
    static final int SIZE = 256 * 1024;
    static final int LAG = 100;

    public static void main(String[] args) throws IOException {
      Folder folder = new Folder(Path.of(args[0]));
      try (Journal journal = folder.open(SIZE);
          FileChannel file =
              FileChannel.open(
                  folder.path.resolve("progress"),
                  StandardOpenOption.CREATE,
                  StandardOpenOption.READ,
                  StandardOpenOption.WRITE)) {
        ByteBuffer progress = file.map(FileChannel.MapMode.READ_WRITE, 0, 8).order(Format.ORDER);
        long[] positions = new long[LAG];
        for (long n = 0; n < 1_000_000_000; n++) {
          long position = Folder.append(journal, "file", n + " ".repeat((int) (n % 200)));
          progress.putLong(0, n);
          journal.release(positions[(int) (n % LAG)]);
          positions[(int) (n % LAG)] = position;
          if (n == 50_000) {
            System.out.println("running");
          }
        }
      } catch (JournalUnavailableException e) {
        System.out.println(e.getMessage());
      }
    }

    private Child() {}
  }
}
