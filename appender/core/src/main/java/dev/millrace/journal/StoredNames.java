package dev.millrace.journal;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Target names in the form a record stores, prepared once. Copying and checksumming those few bytes
 * for every line took a quarter of an append. Guarded by the append lock.
 */
final class StoredNames {
  static final class Name {
    private final byte[] bytes;
    private final long[] words;
    final int checksum;

    private Name(byte[] bytes) {
      this.bytes = bytes;
      this.checksum = RecordHeader.crc(bytes);
      this.words = new long[(Character.BYTES + bytes.length + 7) / Long.BYTES];
      ByteBuffer padded = ByteBuffer.allocate(words.length * Long.BYTES).order(Format.ORDER);
      padded.putChar((char) bytes.length).put(bytes).clear().asLongBuffer().get(words);
    }

    /** Stores the length and the name, then zeros up to a multiple of 8 bytes. */
    void putInto(ByteBuffer file, int offset) {
      file.putLong(offset, words[0]);
      for (int i = 1; i < words.length; i++) {
        file.putLong(offset + i * Long.BYTES, words[i]);
      }
    }
  }

  private Name[] known = {};

  Name of(byte[] bytes) {
    for (Name name : known) {
      if (Arrays.equals(name.bytes, bytes)) {
        return name;
      }
    }
    Name name = new Name(bytes);
    known = Arrays.copyOf(known, known.length + 1);
    known[known.length - 1] = name;
    return name;
  }
}
