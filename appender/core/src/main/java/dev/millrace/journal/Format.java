package dev.millrace.journal;

import java.nio.ByteOrder;

/**
 * Where things lie in a version 1 file.
 *
 * <pre>
 * 0          32         128       256                       size-128   size-64    size-32
 * | identity | released | written | records, lap after lap  | (unused) | identity | released |
 * </pre>
 *
 * A position is {@code lap << 31 | file offset}: it only grows, and needs no division.
 */
final class Format {
  static final int VERSION = 1;
  static final ByteOrder ORDER = ByteOrder.LITTLE_ENDIAN;

  static final int MIN_SIZE = 1024;
  static final int MAX_SIZE = Integer.MAX_VALUE & -8;

  // These two have different writers, so they keep a pair of cache lines apart.
  static final int RELEASED = 32;
  static final int WRITTEN = 128;
  static final int RECORDS = 256;

  /** The first bytes of the file, identity and released mark, are repeated as its last. */
  static final int REPEATED = 64;

  static final long FIRST_POSITION = RECORDS;

  private static final int TRAILER = 128;
  private static final int OFFSET_BITS = 31;

  private Format() {}

  static int recordsEnd(int fileSize) {
    return fileSize - TRAILER;
  }

  static int offset(long position) {
    return (int) position & Integer.MAX_VALUE;
  }

  static long lap(long position) {
    return position >>> OFFSET_BITS;
  }

  static long startOfNextLap(long position) {
    return ((lap(position) + 1) << OFFSET_BITS) | RECORDS;
  }

  /** Spreads each bit over the word. One to one, so a changed input always changes the result. */
  static long mix(long value) {
    long product = value * 0x9E3779B97F4A7C15L;
    return product ^ (product >>> 32);
  }
}
