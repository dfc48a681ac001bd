package dev.millrace.journal;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/**
 * The start of a record, which holds one line for one target.
 *
 * <pre>
 * 0         8             12       16     24            26
 * | follows | line length | CRC32C | seal | name length | name | line | padding to 8 |
 * </pre>
 *
 * The seal covers the other fields, the record's offset and the file's salt. Stored last, it
 * commits the record; being salted, it cannot be imitated by logged bytes; complemented, it says
 * that replay is done with the record.
 *
 * @param follows the position at which the record before this one ended
 */
record RecordHeader(long follows, int lineLength, int checksum, long seal, int nameLength) {
  static final int FOLLOWS = 0;
  static final int LINE_LENGTH = 8;
  static final int CHECKSUM = 12;
  static final int SEAL = 16;
  static final int NAME_LENGTH = 24;
  static final int BYTES = 26;

  static RecordHeader read(ByteBuffer bytes) {
    return new RecordHeader(
        bytes.getLong(FOLLOWS),
        bytes.getInt(LINE_LENGTH),
        bytes.getInt(CHECKSUM),
        bytes.getLong(SEAL),
        bytes.getChar(NAME_LENGTH));
  }

  static long recordSize(int nameLength, int lineLength) {
    return ((long) BYTES + nameLength + lineLength + 7) & -8L;
  }

  /** A record's checksum is this of its name, exclusive-or this of its line. */
  static int crc(byte[] bytes) {
    CRC32C crc = new CRC32C();
    crc.update(bytes);
    return (int) crc.getValue();
  }

  /** The seal, before the salt. */
  static long digest(int offset, long follows, int lineLength, int checksum, int nameLength) {
    long contents = ((long) checksum << 32) | Integer.toUnsignedLong(lineLength);
    long place = ((long) offset << 32) | nameLength;
    return Format.mix(Format.mix(Format.mix(follows) ^ contents) ^ place);
  }

  /** The file's salt if the record is pending, its complement if replayed, or else noise. */
  long impliedSalt(int offset) {
    return seal ^ digest(offset, follows, lineLength, checksum, nameLength);
  }

  long recordSize() {
    return recordSize(nameLength, lineLength);
  }

  /** The record's own position, given the offset at which it was found. */
  long position(int offset) {
    return Format.offset(follows) == offset ? follows : Format.startOfNextLap(follows);
  }
}
