package dev.millrace.journal;

import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/**
 * Lays records into the mapping. An event never straddles the end of the file: it starts the next
 * lap instead. All state here is guarded by the lock that callers hold around an append.
 */
final class RecordWriter {
  private final ByteBuffer file;
  private final long salt;
  private final int recordsEnd;
  private final ReleasedPosition released;
  private final CRC32C crc = new CRC32C();
  private final StoredNames storedNames = new StoredNames();

  private long tail;

  /** Read again only when it shows no room, so appends rarely touch the consumer's cache line. */
  private long lastSeenReleased;

  RecordWriter(ByteBuffer file, long salt, ReleasedPosition released) {
    this.file = file;
    this.salt = salt;
    this.recordsEnd = Format.recordsEnd(file.capacity());
    this.released = released;
    this.tail = released.get();
    this.lastSeenReleased = tail;
  }

  static long eventSize(byte[][] names, byte[][] lines) {
    long size = 0;
    for (int i = 0; i < lines.length; i++) {
      if (lines[i] != null) {
        if (names[i].length > Character.MAX_VALUE) {
          return Integer.MAX_VALUE;
        }
        size += RecordHeader.recordSize(names[i].length, lines[i].length);
      }
    }
    return size;
  }

  boolean hasRoomFor(long size) {
    if (fits(size)) {
      return true;
    }
    lastSeenReleased = released.get();
    return fits(size);
  }

  private boolean fits(long size) {
    int oldest = Format.offset(lastSeenReleased);
    if (Format.lap(lastSeenReleased) != Format.lap(tail)) {
      return size == 0 || Format.offset(tail) + size <= oldest;
    }
    return fitsInThisLap(size)
        || Format.RECORDS + size <= (lastSeenReleased == tail ? recordsEnd : oldest);
  }

  private boolean fitsInThisLap(long size) {
    return Format.offset(tail) + size <= recordsEnd;
  }

  long append(byte[][] names, byte[][] lines) {
    long size = eventSize(names, lines);
    if (!hasRoomFor(size)) {
      throw new IllegalStateException("The journal has no room for " + size + " bytes");
    }
    long follows = tail;
    long position = fitsInThisLap(size) ? follows : Format.startOfNextLap(follows);
    for (int i = 0; i < lines.length; i++) {
      if (lines[i] != null) {
        write(Format.offset(position), follows, names[i], lines[i]);
        position += RecordHeader.recordSize(names[i].length, lines[i].length);
        follows = position;
      }
    }
    // Lets a reader tell a lost last record from one that was never finished. One aligned
    // word, which a kill cannot tear.
    VarHandle.releaseFence();
    file.putLong(Format.WRITTEN, position);
    tail = position;
    return position;
  }

  private void write(int offset, long follows, byte[] name, byte[] line) {
    StoredNames.Name stored = storedNames.of(name);
    crc.reset();
    crc.update(line, 0, line.length);
    int checksum = stored.checksum ^ (int) crc.getValue();
    long seal = salt ^ RecordHeader.digest(offset, follows, line.length, checksum, name.length);

    ByteBuffer file = this.file;
    file.putLong(offset + RecordHeader.FOLLOWS, follows);
    file.putInt(offset + RecordHeader.LINE_LENGTH, line.length);
    file.putInt(offset + RecordHeader.CHECKSUM, checksum);
    stored.putInto(file, offset + RecordHeader.NAME_LENGTH);
    file.put(offset + RecordHeader.BYTES + name.length, line);
    VarHandle.releaseFence();
    file.putLong(offset + RecordHeader.SEAL, seal);
  }
}
