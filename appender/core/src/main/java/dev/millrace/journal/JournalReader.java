package dev.millrace.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Yields the pending lines of a file that nobody is appending to, oldest first, stepping over
 * damage. One pass finds the stretch of the file that each lap holds; a second reads those
 * stretches in order. Only one line is in memory at a time.
 */
final class JournalReader implements Closeable {
  /** Where to store what, to mark a line as replayed. */
  record Receipt(int offset, long seal) {}

  @SuppressWarnings("ArrayRecordComponent") // Handed on, never compared.
  record Line(String target, byte[] bytes, Receipt receipt) {}

  private record Stretch(int start, int end) {}

  private final FileWindow file;
  private final Header header;
  private final NavigableMap<Long, Stretch> unreadLaps = new TreeMap<>();
  private int offset;
  private int stretchEnd;
  private long position;
  private int gaps;

  static JournalReader open(Path path, boolean writable)
      throws IOException, JournalUnavailableException {
    FileWindow file = new FileWindow(path, writable);
    try {
      return new JournalReader(file, Header.read(path, file));
    } catch (IOException | JournalUnavailableException e) {
      file.close();
      throw e;
    }
  }

  private JournalReader(FileWindow file, Header header) throws IOException {
    this.file = file;
    this.header = header;
    this.position = header.released();
    offset = Format.RECORDS;
    stretchEnd = file.length();
    for (RecordHeader record; (record = seekUnreleased()) != null; ) {
      int start = offset;
      stepOver(record);
      unreadLaps.merge(
          Format.lap(record.position(start)),
          new Stretch(start, offset),
          (earlier, later) -> new Stretch(earlier.start(), later.end()));
    }
    stretchEnd = 0;
  }

  /** Returns the next pending line, or null after the last. */
  @Nullable Line next() throws IOException {
    while (true) {
      RecordHeader record = seekUnreleased();
      if (record != null) {
        Line line = read(record);
        if (line != null) {
          return line;
        }
      } else {
        Map.Entry<Long, Stretch> lap = unreadLaps.pollFirstEntry();
        if (lap == null) {
          return null;
        }
        offset = lap.getValue().start();
        stretchEnd = lap.getValue().end();
      }
    }
  }

  /** Moves to the next sealed record at or after the released position, if the stretch has one. */
  private @Nullable RecordHeader seekUnreleased() throws IOException {
    while (offset <= stretchEnd - RecordHeader.BYTES) {
      RecordHeader record = sealedRecordHere();
      if (record == null) {
        offset += Long.BYTES;
      } else if (record.follows() < header.released()) {
        stepOver(record);
      } else {
        return record;
      }
    }
    return null;
  }

  /** Takes constant time: no length is believed before the seal over it has been checked. */
  private @Nullable RecordHeader sealedRecordHere() throws IOException {
    if (offset != Format.RECORDS && Format.offset(file.intAt(offset)) != offset) {
      return null;
    }
    RecordHeader record = RecordHeader.read(file.fieldsAt(offset, RecordHeader.BYTES));
    long salt = record.impliedSalt(offset);
    boolean sealed = salt == header.salt() || salt == ~header.salt();
    long room = (long) file.length() - offset - RecordHeader.BYTES - record.nameLength();
    return sealed && record.lineLength() >= 0 && record.lineLength() <= room ? record : null;
  }

  private void stepOver(RecordHeader record) {
    offset = (int) Math.min(offset + record.recordSize(), file.length());
  }

  /** Returns null for a record that is damaged or already replayed. */
  private @Nullable Line read(RecordHeader record) throws IOException {
    int start = offset;
    stepOver(record);
    byte[] name = file.bytesAt(start + RecordHeader.BYTES, record.nameLength());
    byte[] line = file.bytesAt(start + RecordHeader.BYTES + name.length, record.lineLength());
    if ((RecordHeader.crc(name) ^ RecordHeader.crc(line)) != record.checksum()) {
      return null;
    }
    if (record.follows() != position && position != Mark.UNKNOWN) {
      gaps++;
    }
    position = record.position(start) + record.recordSize();
    if (record.impliedSalt(start) != header.salt()) {
      return null;
    }
    Receipt receipt = new Receipt(start + RecordHeader.SEAL, ~record.seal());
    return new Line(new String(name, StandardCharsets.UTF_8), line, receipt);
  }

  void markReplayed(Receipt receipt) throws IOException {
    file.putLong(receipt.offset(), receipt.seal());
  }

  long salt() {
    return header.salt();
  }

  /** The position after the last sound record read. */
  long position() {
    return position;
  }

  /** What is wrong with the file, or nothing. Complete once {@link #next} has returned null. */
  List<String> damage() {
    List<String> damage = new ArrayList<>(header.damage());
    int places = gaps + (header.written() > position ? 1 : 0);
    if (places > 0) {
      damage.add("lines are unreadable in " + places + (places == 1 ? " place" : " places"));
    }
    return damage;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
