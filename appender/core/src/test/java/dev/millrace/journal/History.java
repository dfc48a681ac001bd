package dev.millrace.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A seeded run of appends and releases over several laps, and the lines it leaves pending. */
final class History {
  /** A pending line and the bytes of the file that hold it, padding aside. */
  record Entry(String line, int start, int end, long position) {}

  final List<Entry> pending = new ArrayList<>();

  private final Journal journal;
  private final Random random;
  private int count;

  History(Journal journal, Random random) {
    this.journal = journal;
    this.random = random;
    for (int steps = 1 + random.nextInt(150); steps > 0; steps--) {
      append(makeRoom());
    }
  }

  /** Returns a line that fits, having released what it took. */
  String makeRoom() {
    String text = count++ + "x".repeat(random.nextInt(random.nextInt(20) == 0 ? 3000 : 150));
    while (!journal.hasRoomFor(Folder.names("file"), Folder.lines(text))) {
      release(1 + random.nextInt(pending.size()));
    }
    return text;
  }

  Entry append(String text) {
    long position = Folder.append(journal, "file", text);
    int start = Format.offset(position) - (int) RecordHeader.recordSize(4, text.length());
    int end = start + RecordHeader.BYTES + 4 + text.length();
    Entry entry = new Entry("file:" + text, start, end, position);
    pending.add(entry);
    return entry;
  }

  void release(int lines) {
    journal.release(pending.get(lines - 1).position());
    pending.subList(0, lines).clear();
  }

  List<String> lines() {
    return pending.stream().map(Entry::line).toList();
  }
}
