package dev.millrace.journal;

import static dev.millrace.journal.Folder.append;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
  private Folder folder;

  @BeforeEach
  void createFolder(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void linesFromSeveralCrashesComeOnceOldestFirst() throws Exception {
    folder.crashWith("1", "2");
    folder.crashWith("3");
    RecordingTargets targets = new RecordingTargets();
    try (Journal journal = folder.open()) {
      assertThat(journal.replay(targets)).isEqualTo(3);
    }
    assertThat(targets.flushed).containsExactly("file:1", "file:2", "file:3");
    assertThat(targets.begun).containsExactly("file");
    assertThat(folder.recover()).isEmpty();
    assertThat(folder.reports).isEmpty();
    assertThat(folder.fileNames()).containsExactly("main.journal", "main.lock");
  }

  @Test
  void anUnfinishedReplayResumesAtTheBatchThatWasNotFlushed() throws Exception {
    List<String> all = new ArrayList<>();
    try (Journal journal = folder.open(1 << 18)) {
      for (int i = 0; i < 3 * Backlog.BATCH; i++) {
        append(journal, "file", "line " + i);
        all.add("file:line " + i);
      }
    }
    RecordingTargets failing = new RecordingTargets();
    failing.flushesThatSucceed = 1;
    try (Journal journal = folder.open()) {
      assertThat(journal.replay(failing)).isEqualTo(Backlog.BATCH);
      journal.release(append(journal, "file", "a later line, which must not release them"));
    }
    assertThat(failing.unflushed).hasSize(Backlog.BATCH);
    assertThat(folder.reports).singleElement().asString().contains("could not be flushed");
    assertThat(folder.recover()).isEqualTo(all.subList(Backlog.BATCH, all.size()));
  }

  @Test
  void linesForAnAbsentTargetWaitForAConfigurationThatHasIt() throws Exception {
    try (Journal journal = folder.open()) {
      append(journal, "audit log", "1");
      append(journal, "file", "2");
      append(journal, "audit log", "3");
    }
    RecordingTargets without = new RecordingTargets("audit log");
    RecordingTargets with = new RecordingTargets();
    try (Journal journal = folder.open()) {
      assertThat(journal.replay(without)).isEqualTo(1);
      append(journal, "file", "from this run");
      assertThat(journal.replay(without)).isZero();
      assertThat(journal.replay(with)).isEqualTo(2);
    }
    assertThat(without.flushed).containsExactly("file:2");
    assertThat(with.flushed).containsExactly("audit log:1", "audit log:3");
    assertThat(folder.reports)
        .singleElement()
        .asString()
        .contains("2 lines", "java -jar millrace-appender.jar ", "main.000001.waiting")
        .endsWith(" 'audit log'");
    assertThat(folder.fileNames()).containsExactly("main.journal", "main.lock");
  }

  @Test
  void aDamagedFileStillServesATargetThatComesBack() throws Exception {
    folder.crashWith("1");
    byte[] bytes = folder.read();
    bytes[0] ^= 1;
    folder.replaceWith(bytes);
    try (Journal journal = folder.open()) {
      assertThat(journal.replay(new RecordingTargets("file"))).isZero();
    }
    assertThat(folder.recover()).containsExactly("file:1");
    assertThat(folder.fileNames()).contains("main.000001.damaged");
  }

  @Test
  void aSecondDamagedFileDoesNotReplaceTheFirst() throws Exception {
    for (int i = 0; i < 2; i++) {
      Files.write(folder.journal(), new byte[] {(byte) i});
      assertThat(folder.recover()).isEmpty();
    }
    assertThat(folder.path.resolve("main.000001.damaged")).hasBinaryContent(new byte[] {0});
    assertThat(folder.path.resolve("main.000002.damaged")).hasBinaryContent(new byte[] {1});
  }
}
