package dev.millrace.encode;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A growing run of bytes, with the scratch space that filling it takes. For one thread at a time.
 */
public final class LineBuffer {
  /** Up to here a plain loop beats setting up the JDK's encoder. */
  private static final int SHORT_TEXT = 40;

  private static final int CHUNK_CHARS = 2048;
  private static final int MAX_BYTES_PER_CHAR = 3;
  private static final int MAX_NUMBER_LENGTH = 20;
  private static final byte[] DIGIT_PAIRS = new byte[200];

  static {
    for (int i = 0; i < 100; i++) {
      DIGIT_PAIRS[2 * i] = (byte) ('0' + i / 10);
      DIGIT_PAIRS[2 * i + 1] = (byte) ('0' + i % 10);
    }
  }

  private byte[] bytes;
  private int size;

  private @Nullable ContextPairs contextPairs;
  private @Nullable StringBuilder text;
  private @Nullable CharBuffer chunk;
  private @Nullable ByteBuffer window;
  private @Nullable CharsetEncoder encoder;

  public LineBuffer(int capacity) {
    bytes = new byte[capacity];
  }

  public byte[] array() {
    return bytes;
  }

  public int size() {
    return size;
  }

  public void truncate(int newSize) {
    size = newSize;
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(bytes, size);
  }

  public void put(byte[] more) {
    reserve(more.length);
    System.arraycopy(more, 0, bytes, size, more.length);
    size += more.length;
  }

  void put(byte one) {
    reserve(1);
    bytes[size++] = one;
  }

  void putNumber(long value) {
    reserve(MAX_NUMBER_LENGTH);
    byte[] out = bytes;
    // Counted below zero, where every long has a counterpart.
    long rest = value < 0 ? value : -value;
    if (value < 0) {
      out[size++] = '-';
    }
    int digits = 1;
    for (long limit = -10; digits < 19 && rest <= limit; limit *= 10) {
      digits++;
    }
    int at = size + digits;
    size = at;
    while (rest <= -10) {
      long quotient = rest / 100;
      int pair = 2 * (int) (quotient * 100 - rest);
      out[--at] = DIGIT_PAIRS[pair + 1];
      out[--at] = DIGIT_PAIRS[pair];
      rest = quotient;
    }
    if ((digits & 1) != 0) {
      out[at - 1] = (byte) ('0' - rest);
    }
  }

  /**
   * Appends text in a charset that extends ASCII. Returns false at half a surrogate pair, whose
   * bytes depend on the text beside it.
   */
  boolean putText(String string, Charset charset) {
    int length = string.length();
    return (length <= SHORT_TEXT && putIfAscii(string, length)) || encode(string, charset);
  }

  private boolean putIfAscii(String string, int length) {
    reserve(length);
    byte[] out = bytes;
    int start = size;
    int seen = 0;
    for (int i = 0; i < length; i++) {
      char c = string.charAt(i);
      seen |= c;
      out[start + i] = (byte) c;
    }
    if (seen >= 0x80) {
      return false;
    }
    size = start + length;
    return true;
  }

  private boolean encode(String string, Charset charset) {
    if (encoder == null || !encoder.charset().equals(charset)) {
      encoder = charset.newEncoder().onUnmappableCharacter(CodingErrorAction.REPLACE);
    }
    if (chunk == null || chunk.capacity() < Math.min(CHUNK_CHARS, string.length())) {
      chunk = CharBuffer.allocate(Math.min(CHUNK_CHARS, 2 * string.length()));
    }
    for (int from = 0; from < string.length(); from += chunk.position()) {
      int count = Math.min(chunk.capacity(), string.length() - from);
      string.getChars(from, from + count, chunk.array(), 0);
      chunk.clear().limit(count);
      reserve(count * MAX_BYTES_PER_CHAR);
      if (window == null) {
        window = ByteBuffer.wrap(bytes);
      }
      window.position(size);
      CoderResult result = encoder.reset().encode(chunk, window, from + count == string.length());
      if (result.isError()) {
        return false;
      }
      size = window.position();
    }
    return true;
  }

  /** An empty builder. */
  StringBuilder scratchText() {
    if (text == null || text.capacity() > CHUNK_CHARS) {
      text = new StringBuilder();
    }
    text.setLength(0);
    return text;
  }

  ContextPairs contextPairs() {
    if (contextPairs == null) {
      contextPairs = new ContextPairs();
    }
    return contextPairs;
  }

  private void reserve(int more) {
    if (more > bytes.length - size) {
      grow(more);
    }
  }

  private void grow(int more) {
    int needed = Math.addExact(size, more);
    bytes = Arrays.copyOf(bytes, Math.max(needed, needed + needed / 2));
    window = null;
  }
}
