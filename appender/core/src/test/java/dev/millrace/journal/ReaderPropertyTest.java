package dev.millrace.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;

@PropertyDefaults(tries = 150, shrinking = ShrinkingMode.OFF)
class ReaderPropertyTest {
  private Folder folder;

  @BeforeTry
  void createFolder() throws IOException {
    folder = new Folder(Files.createTempDirectory("journal"));
  }

  @AfterTry
  void deleteFolder() throws IOException {
    for (String name : folder.fileNames()) {
      Files.delete(folder.path.resolve(name));
    }
    Files.delete(folder.path);
  }

  @Property(seed = "1")
  void exactlyTheUnreleasedLinesComeBack(@ForAll Random random) throws Exception {
    try (Journal journal = folder.open()) { // Leaves stale records for the next run to reuse.
      History earlier = new History(journal, random);
      earlier.release(earlier.pending.size());
    }
    History history = crash(random);
    assertThat(folder.recover()).isEqualTo(history.lines());
    assertThat(folder.reports).isEmpty();
  }

  @Property(seed = "2")
  void aKillInsideAnAppendIsNotDamage(@ForAll Random random) throws Exception {
    byte[] torn;
    List<String> returned;
    History.Entry last;
    try (Journal journal = folder.open()) {
      History history = new History(journal, random);
      String text = history.makeRoom();
      returned = history.lines();
      torn = folder.read();
      last = history.append(text);
    }
    // Any of the stores before the seal may have happened.
    byte[] whole = folder.read();
    int percent = random.nextBoolean() ? 100 : random.nextInt(100);
    for (int i = last.start(); i < last.end(); i++) {
      boolean inSeal = (i - last.start()) / 8 == RecordHeader.SEAL / 8;
      if (!inSeal && random.nextInt(100) < percent) {
        torn[i] = whole[i];
      }
    }
    folder.replaceWith(torn);
    assertThat(folder.recover()).isEqualTo(returned);
    assertThat(folder.reports).isEmpty();
  }

  @Property(seed = "3")
  void aKillInsideAReleaseLeavesTheOldPositionOrTheNew(@ForAll Random random) throws Exception {
    byte[] torn;
    List<String> before;
    History history;
    try (Journal journal = folder.open()) {
      history = new History(journal, random);
      before = history.lines();
      torn = folder.read();
      history.release(1 + random.nextInt(before.size()));
    }
    byte[] whole = folder.read();
    int[] stores = {32, 40, Folder.SIZE - 32, Folder.SIZE - 24};
    int done = random.nextInt(stores.length + 1);
    for (int i = 0; i < done; i++) {
      System.arraycopy(whole, stores[i], torn, stores[i], Long.BYTES);
    }
    folder.replaceWith(torn);
    assertThat(folder.recover()).isEqualTo(done < 2 ? before : history.lines());
    assertThat(folder.reports).isEmpty();
  }

  @Property(seed = "4", tries = 400)
  void damageCostsOnlyTheRecordsItTouches(@ForAll Random random) throws Exception {
    History history = crash(random);
    byte[] original = folder.read();
    byte[] bytes = original.clone();
    // One end of the file stays whole.
    boolean frontSurvives = random.nextBoolean();
    int from = frontSurvives ? Format.RECORDS : 0;
    int to = frontSurvives ? bytes.length : bytes.length - Format.REPEATED;
    for (int wounds = 1 + random.nextInt(4); wounds > 0; wounds--) {
      int start = random.nextInt(4) == 0 ? from : random.nextInt(from, to);
      int length = Math.min(1 + random.nextInt(400), to - start);
      switch (random.nextInt(4)) {
        case 0 -> bytes[start] ^= (byte) (1 << random.nextInt(8));
        case 1 -> Arrays.fill(bytes, start, start + length, (byte) 0);
        case 2 -> random.ints(length, start, start + length).forEach(i -> bytes[i] = (byte) i);
        default -> { // A block written to the wrong place.
          int source = random.nextInt(Format.RECORDS, bytes.length - length - 128);
          System.arraycopy(original, source, bytes, start, length);
        }
      }
    }
    int length = frontSurvives && random.nextBoolean() ? random.nextInt(from, to) : bytes.length;
    folder.replaceWith(Arrays.copyOf(bytes, length));

    List<String> sound =
        history.pending.stream()
            .filter(e -> e.end() <= length)
            .filter(e -> Arrays.equals(original, e.start(), e.end(), bytes, e.start(), e.end()))
            .map(History.Entry::line)
            .toList();
    assertThat(folder.recover()).isEqualTo(sound);
    if (sound.size() < history.pending.size() || length < bytes.length) {
      assertSetAside(length);
    }
  }

  @Property(seed = "5")
  void withBothEndsLostEveryPendingLineStillComesInOrder(@ForAll Random random) throws Exception {
    History history = crash(random);
    byte[] bytes = Arrays.copyOf(folder.read(), Format.recordsEnd(Folder.SIZE));
    Arrays.fill(bytes, 0, Format.RECORDS, (byte) 0);
    folder.replaceWith(bytes);
    assertThat(folder.recover())
        .endsWith(history.lines().toArray(String[]::new))
        .isSortedAccordingTo(Comparator.comparing(l -> Integer.valueOf(l.replaceAll("\\D", ""))));
    assertSetAside(bytes.length);
    assertThat(folder.reports.get(0)).contains("some may appear twice");
  }

  @Property(seed = "6", tries = 20)
  void aLoggedRecordIsNeverTakenForARealOne(@ForAll Random random) throws Exception {
    // Another journal supplies a record that is right in all but the salt, offset included.
    int outerHeader = 32;
    try (Journal other = folder.open()) {
      Folder.append(other, "file", "..");
      Folder.append(other, "file", "forged " + random.nextInt());
    }
    String forged = new String(folder.read(), Format.RECORDS + outerHeader, 64, ISO_8859_1);
    Files.delete(folder.journal());
    folder.crashWith(".." + forged, "real");

    byte[] bytes = folder.read();
    bytes[Format.RECORDS + random.nextInt(RecordHeader.BYTES)] ^= 1;
    folder.replaceWith(bytes);
    assertThat(folder.recover()).containsExactly("file:real");
  }

  private History crash(Random random) throws Exception {
    try (Journal journal = folder.open()) {
      return new History(journal, random);
    }
  }

  private void assertSetAside(int length) throws Exception {
    assertThat(folder.reports).singleElement().asString().contains("main.000001.damaged");
    assertThat(folder.path.resolve("main.000001.damaged")).hasSize(length);
    assertThat(folder.recover()).isEmpty();
  }
}
