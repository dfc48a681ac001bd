package dev.millrace.journal;

import static dev.millrace.journal.Folder.append;
import static dev.millrace.journal.Folder.lines;
import static dev.millrace.journal.Folder.names;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalTest {
  private Folder folder;

  @BeforeEach
  void createFolder(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void aCleanStopReplaysNothing() throws Exception {
    try (Journal journal = folder.open()) {
      journal.release(append(journal, "file", "written"));
    }
    assertThat(folder.recover()).isEmpty();
    assertThat(folder.reports).isEmpty();
    assertThat(folder.fileNames()).containsExactly("main.journal", "main.lock");
  }

  @Test
  void anEventStoresOneLineForEachTargetThatHasOne() throws Exception {
    try (Journal journal = folder.open()) {
      byte[][] targets = {names("a")[0], names("b")[0], names("größe")[0]};
      long end = journal.append(targets, new byte[][] {lines("one")[0], null, lines("")[0]});
      assertThat(journal.append(targets, new byte[3][])).isEqualTo(end);
    }
    assertThat(folder.recover()).containsExactly("a:one", "größe:");
  }

  @Test
  void theLargestLineFitsOnceTheJournalIsEmpty() throws Exception {
    String largest = "x".repeat(Folder.SIZE - 384 - RecordHeader.BYTES - "file".length());
    try (Journal journal = folder.open()) {
      assertThat(journal.couldHold(names("file"), lines(largest))).isTrue();
      assertThat(journal.couldHold(names("file"), lines(largest + "x"))).isFalse();

      long first = append(journal, "file", "in the way");
      assertThat(journal.hasRoomFor(names("file"), lines(largest))).isFalse();
      assertThatThrownBy(() -> append(journal, "file", largest))
          .isInstanceOf(IllegalStateException.class);
      journal.release(first);
      append(journal, "file", largest);
    }
    assertThat(folder.recover()).containsExactly("file:" + largest);
    assertThat(folder.reports).isEmpty();
  }

  @Test
  void aLineLongerThanTheReadBufferIsRecovered() throws Exception {
    String line = "0123456789".repeat(20_000);
    try (Journal journal = folder.open(1 << 20)) {
      append(journal, "file", line);
    }
    assertThat(folder.recover()).containsExactly("file:" + line);
  }

  @ParameterizedTest
  @ValueSource(ints = {1024, 65536})
  void aNewSizeTakesEffectAndKeepsPendingLines(int size) throws Exception {
    String line = "x".repeat(2000);
    folder.crashWith(line);
    folder.open(size).close();
    assertThat(folder.journal()).hasSize(size);
    assertThat(folder.recover()).containsExactly("file:" + line);
    assertThat(folder.journal()).hasSize(Folder.SIZE);
  }

  @Test
  void aClosedJournalLeavesTheFileAlone() throws Exception {
    Journal journal = folder.open();
    long end = append(journal, "file", "pending");
    journal.close();
    journal.release(end);
    assertThat(journal.hasRoomFor(names("file"), lines("late"))).isFalse();
    assertThat(journal.couldHold(names("file"), lines("late"))).isFalse();
    assertThat(folder.recover()).containsExactly("file:pending");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyTheOwnerCanReadItsFiles() throws Exception {
    folder.crashWith("secret");
    folder.open().close();
    assertThat(folder.fileNames())
        .hasSize(3)
        .allSatisfy(
            name ->
                assertThat(Files.getPosixFilePermissions(folder.path.resolve(name)))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------")));
  }

  @Test
  void everyRingNameGetsItsOwnFileInsideTheFolder() throws Exception {
    List<String> rings =
        List.of("../up", "a/b", "a_b", "a b", "a+b", "", "é".repeat(300), "é".repeat(301));
    for (String ring : rings) {
      Journal.open(folder.path, ring, Folder.SIZE, folder.reports::add).close();
    }
    assertThat(folder.fileNames()).filteredOn(n -> n.endsWith(".journal")).hasSameSizeAs(rings);
  }

  @ParameterizedTest
  @ValueSource(longs = {-1, 1023, (1L << 31) + 1})
  void anImpossibleSizeIsRefused(long size) {
    assertThatThrownBy(() -> folder.open(size))
        .isInstanceOf(JournalUnavailableException.class)
        .hasMessageContainingAll(size + " bytes", "from 1 KB to 2 GB");
  }

  @Test
  void aFolderThatCannotBeMadeIsRefused() throws Exception {
    Folder underAFile = new Folder(Files.createFile(folder.path.resolve("file")).resolve("sub"));
    assertThatThrownBy(underAFile::open)
        .isInstanceOf(JournalUnavailableException.class)
        .hasMessageContainingAll(underAFile.journal().toString(), "can write");
  }

  @Test
  void aFileLeftHalfMadeByAKillIsReplaced() throws Exception {
    Files.write(folder.path.resolve("main.new"), new byte[100]);
    assertThat(folder.recover()).isEmpty();
    assertThat(folder.fileNames()).containsExactly("main.journal", "main.lock");
  }

  @Test
  void aNewerVersionIsRefusedAndLeftAsItIs() throws Exception {
    byte[] newer = new Identity(Format.VERSION + 1, Folder.SIZE, 0).toBytes();
    folder.replaceWith(newer);
    for (int attempt = 0; attempt < 2; attempt++) { // The refusal must not keep the lock.
      assertThatThrownBy(folder::open)
          .isInstanceOf(JournalUnavailableException.class)
          .hasMessageContainingAll(folder.journal().toString(), "format version 2");
    }
    assertThat(folder.journal()).hasBinaryContent(newer);
  }
}
