package dev.millrace.encode;

import java.util.Arrays;

/**
 * Copies short ASCII strings, for which setting up the JDK's encoder costs more than the copy. For
 * one thread at a time.
 */
final class Ascii {
  /** The longest string that is taken, in whole blocks. A shorter one may use as many bytes. */
  static final int ROOM = 64;

  /** A loop of a fixed length is unrolled whole, and so has no end to mispredict. */
  private static final int BLOCK = 8;

  /** Past the current string it holds earlier ones, so it is wiped after any that is not ASCII. */
  private final char[] chars = new char[ROOM];

  /** Returns where the text ends, or -1. */
  int writeIfShort(String text, byte[] out, int at) {
    int length = text.length();
    if (length > ROOM) {
      return -1;
    }
    char[] c = chars;
    text.getChars(0, length, c, 0);
    int seen = 0;
    // The mask keeps the compiler from also unrolling this loop, which mostly runs once or twice.
    for (int from = 0; from < length; from = (from + BLOCK) & 0xFF) {
      for (int i = 0; i < BLOCK; i++) {
        seen |= c[from + i];
        out[at + from + i] = (byte) c[from + i];
      }
    }
    if (seen >= 0x80) {
      Arrays.fill(c, '\0');
      return -1;
    }
    return at + length;
  }
}
