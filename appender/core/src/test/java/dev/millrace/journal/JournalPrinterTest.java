package dev.millrace.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalPrinterTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private Folder folder;

  @BeforeEach
  void createFolder(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void printsAFolderOldestFirstAndChangesNothing() throws Exception {
    folder.crashWith("1\n");
    folder.crashWith("2\n", "3\n");
    byte[] before = folder.read();
    assertThat(print(folder.path.toString())).isZero();
    assertThat(out.toString(UTF_8)).isEqualTo("1\n2\n3\n");
    assertThat(folder.journal()).hasBinaryContent(before);
    assertThat(folder.recover()).hasSize(3);
  }

  @Test
  void printsOneTarget() throws Exception {
    try (Journal journal = folder.open()) {
      Folder.append(journal, "file", "1\n");
      Folder.append(journal, "audit", "2\n");
    }
    assertThat(print(folder.journal().toString(), "audit")).isZero();
    assertThat(out.toString(UTF_8)).isEqualTo("2\n");
  }

  @Test
  void printsWhatIsSoundAndReportsDamage() throws Exception {
    folder.crashWith("1\n", "2\n");
    folder.replaceWith(Arrays.copyOf(folder.read(), Format.RECORDS + 40));
    assertThat(print(folder.path.toString())).isEqualTo(1);
    assertThat(out.toString(UTF_8)).isEqualTo("1\n");
    assertThat(err.toString(UTF_8)).contains("296 bytes long instead of 4096", "in 1 place");
  }

  @Test
  void explainsWhyItCannotPrint() throws Exception {
    assertThat(print()).isEqualTo(2);
    assertThat(print(folder.path.toString())).isEqualTo(2);
    assertThat(print(folder.journal().toString())).isEqualTo(2);
    folder.replaceWith(new Identity(Format.VERSION + 1, Folder.SIZE, 0).toBytes());
    assertThat(print(folder.path.toString())).isEqualTo(2);
    assertThat(err.toString(UTF_8))
        .containsSubsequence("Usage", "no journal in", "Could not print", "format version 2");
    assertThat(out.size()).isZero();
  }

  private int print(String... args) {
    return JournalPrinter.run(args, out, new PrintStream(err, true, UTF_8));
  }
}
