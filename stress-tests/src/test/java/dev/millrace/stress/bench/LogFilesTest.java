package dev.millrace.stress.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.millrace.stress.bench.Scenario.Sink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogFilesTest {
  @TempDir Path folder;

  @Test
  void countsEventsPastAHoleAndStackTracesAndRolledFiles() throws IOException {
    // An odd length puts a newline at every offset of a word, and the file spans many chunks.
    String event = "2030 ERROR failed!\njava.io.IOException\n\tat a.B.c\n";
    Path file =
        Files.writeString(folder.resolve(LogFiles.FILE), "\0".repeat(999) + event.repeat(200_000));
    Path archive = Files.createDirectory(folder.resolve(LogFiles.ARCHIVE));
    Files.writeString(archive.resolve("1.log"), event.repeat(3));

    double bytes = new LogFiles(folder, Sink.ROLLING_FILE).verifyAndEmpty(200_002);

    assertThat(bytes).isEqualTo(event.length());
    assertThat(file).isEmptyFile();
    assertThat(archive).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 10, 12})
  void aLostOrDoubledLineFails(int lines) throws IOException {
    Files.writeString(folder.resolve(LogFiles.FILE), "2030 INFO line\n".repeat(lines));

    assertThatIllegalStateException()
        .isThrownBy(() -> new LogFiles(folder, Sink.FILE).verifyAndEmpty(10))
        .withMessage("Logged 11 events, but app.log has " + lines);
  }
}
