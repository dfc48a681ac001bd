package dev.millrace.encode;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight bytes at a time, the first in the lowest bits. */
final class Words {
  static final long EACH_BYTE = 0x0101010101010101L;
  static final long HIGH_BITS = 0x8080808080808080L;

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  static long get(byte[] bytes, int at) {
    return (long) WORDS.get(bytes, at);
  }

  static void set(byte[] bytes, int at, long word) {
    WORDS.set(bytes, at, word);
  }

  /** Copies at least two words. For a few bytes that beats a call to the JVM's array copy. */
  static void copyShort(byte[] from, int start, byte[] to, int at, int length) {
    if (length > 2 * Long.BYTES) {
      System.arraycopy(from, start, to, at, length);
    } else {
      set(to, at + Long.BYTES, get(from, start + Long.BYTES));
      set(to, at, get(from, start));
    }
  }
}
