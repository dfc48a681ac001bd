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
  /** A buffer that fills this far is taking a flood, in which lines repeat each other. */
  private static final int FLOOD_BYTES = 8192;

  private static final int ARRAY_HEADER = 32;
  private static final int CHUNK_CHARS = 2048;
  private static final int MAX_BYTES_PER_CHAR = 3;

  final Ascii ascii = new Ascii();

  private byte[] bytes;
  private int size;

  private @Nullable ContextPairs contextPairs;
  private @Nullable Openings openings;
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

  /** Moves the end of the line being made. Finished lines stay until {@link #clear}. */
  public void truncate(int newSize) {
    size = newSize;
  }

  /** Empties the buffer, and lets go of the context values of its last line. */
  public void clear() {
    if (openings != null && size >= FLOOD_BYTES) {
      openings.forget();
    }
    size = 0;
    if (contextPairs != null) {
      contextPairs.forgetValues();
    }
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

  /**
   * Appends text in a charset that extends ASCII. Returns false at half a surrogate pair, whose
   * bytes depend on the text beside it.
   */
  boolean putText(String string, Charset charset) {
    int end = ascii.writeIfShort(string, reserve(Ascii.ROOM), size);
    if (end < 0) {
      return encode(string, charset);
    }
    size = end;
    return true;
  }

  /** As {@link #putText}, but always by the JDK's encoder. */
  boolean encode(String string, Charset charset) {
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
      contextPairs = new ContextPairs(ascii);
    }
    return contextPairs;
  }

  @Nullable Openings openings() {
    if (size < FLOOD_BYTES) {
      return null;
    }
    if (openings == null) {
      openings = new Openings();
    }
    return openings;
  }

  /** Returns the array, with room for so many more bytes. */
  byte[] reserve(int more) {
    if (more > bytes.length - size) {
      grow(more);
    }
    return bytes;
  }

  private void grow(int more) {
    int needed = Math.addExact(size, more);
    // G1 gives a large array whole regions, so growth pauses just short of each power of two.
    long ceiling = 2 * Long.highestOneBit((long) needed + ARRAY_HEADER) - ARRAY_HEADER;
    bytes = Arrays.copyOf(bytes, (int) Math.min(needed + needed / 2L, ceiling));
    window = null;
  }
}
