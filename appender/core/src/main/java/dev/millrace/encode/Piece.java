package dev.millrace.encode;

import java.util.Arrays;

/**
 * Fixed bytes that go into many lines. A short piece is held as words, because a few stores beat a
 * call to the JVM's array copy. Immutable.
 */
class Piece {
  /** How far past its start {@link #write} may write, whatever the length. */
  static final int OVERRUN = 4 * Long.BYTES;

  final int length;

  private final byte[] bytes;
  private final long word0;
  private final long word1;
  private final long word2;
  private final long word3;

  /** What the buffer holds from {@code start} on. */
  Piece(LineBuffer from, int start) {
    length = from.size() - start;
    bytes = Arrays.copyOfRange(from.array(), start, start + Math.max(length, OVERRUN));
    word0 = Words.get(bytes, 0);
    word1 = Words.get(bytes, 8);
    word2 = Words.get(bytes, 16);
    word3 = Words.get(bytes, 24);
  }

  /** Returns where the piece ends. */
  final int write(byte[] out, int at) {
    if (length <= Long.BYTES) {
      Words.set(out, at, word0);
    } else if (length <= OVERRUN) {
      Words.set(out, at + 24, word3);
      Words.set(out, at + 16, word2);
      Words.set(out, at + 8, word1);
      Words.set(out, at, word0);
    } else {
      System.arraycopy(bytes, 0, out, at, length);
    }
    return at + length;
  }
}
