package dev.millrace.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every later release must open the version 1 sample. Never regenerate it. */
class SampleFileTest {
  /** The sample holds stale and released records, a change of lap and one replayed line. */
  @Test
  void theVersion1SampleOpens(@TempDir Path path) throws Exception {
    Folder folder = new Folder(path);
    try (InputStream sample = SampleFileTest.class.getResourceAsStream("version-1.journal")) {
      folder.replaceWith(sample.readAllBytes());
    }
    assertThat(folder.recover())
        .containsExactly(
            "file:INFO order 9 accepted\n",
            "file:INFO order 10 accepted\n",
            "file:INFO order 11 accepted\n",
            "file:INFO order 12 accepted\n",
            "file:ERROR out of memory\n");
    assertThat(folder.reports).isEmpty();
  }
}
