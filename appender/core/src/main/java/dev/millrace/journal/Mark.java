package dev.millrace.journal;

import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;

/** A position stored with a seal, so that a torn or damaged one reads as unknown. */
final class Mark {
  /** Lower than every position. */
  static final long UNKNOWN = -1;

  private Mark() {}

  static void write(ByteBuffer file, int offset, long position, long salt) {
    // Whatever the mark speaks for, its other copy included, is complete before it changes.
    VarHandle.releaseFence();
    file.putLong(offset, position);
    file.putLong(offset + 8, salt ^ Format.mix(position));
  }

  /** Writes one copy after the other, so a kill tears at most one. */
  static void writeReleased(ByteBuffer file, long position, long salt) {
    write(file, Format.RELEASED, position, salt);
    write(file, file.capacity() - Format.REPEATED + Format.RELEASED, position, salt);
  }

  static long read(ByteBuffer bytes, int offset, long salt) {
    long position = bytes.getLong(offset);
    return bytes.getLong(offset + 8) == (salt ^ Format.mix(position)) ? position : UNKNOWN;
  }
}
