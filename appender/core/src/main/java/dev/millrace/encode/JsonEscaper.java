package dev.millrace.encode;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.logging.log4j.layout.template.json.util.JsonWriter;
import org.jspecify.annotations.Nullable;

/** Escapes encoded text in place. No byte of a longer character looks like one that needs it. */
final class JsonEscaper {
  /** Taken from the layout's own writer, so the two cannot disagree. */
  private static final byte[] @Nullable [] ESCAPES = new byte[256][];

  static {
    JsonWriter writer =
        JsonWriter.newBuilder().setMaxStringLength(16).setTruncatedStringSuffix("").build();
    for (char c = 0; c < 0x80; c++) {
      String text = String.valueOf(c);
      String quoted = writer.use(() -> writer.writeString(text));
      if (quoted.length() > 3) {
        ESCAPES[c] = quoted.substring(1, quoted.length() - 1).getBytes(StandardCharsets.US_ASCII);
      }
    }
  }

  private JsonEscaper() {}

  /** The first byte from {@code start} on that needs an escape, or {@code end}. */
  static int firstToEscape(byte[] bytes, int start, int end) {
    int at = start;
    while (at + Long.BYTES <= end && isPlain(Words.get(bytes, at))) {
      at += Long.BYTES;
    }
    // The last word overlaps the one before it, rather than leave a tail of single bytes.
    if (end - at < Long.BYTES && at > start && isPlain(Words.get(bytes, end - Long.BYTES))) {
      return end;
    }
    while (at < end && ESCAPES[bytes[at] & 0xFF] == null) {
      at++;
    }
    return at;
  }

  static void escapeFrom(int start, LineBuffer out) {
    byte[] bytes = out.array();
    int end = out.size();
    int at = firstToEscape(bytes, start, end);
    if (at == end) {
      return;
    }
    byte[] rest = Arrays.copyOfRange(bytes, at, end);
    out.truncate(at);
    for (byte one : rest) {
      byte[] escape = ESCAPES[one & 0xFF];
      if (escape == null) {
        out.put(one);
      } else {
        out.put(escape);
      }
    }
  }

  /** Whether none of eight bytes is a control character, a quote or a backslash. */
  private static boolean isPlain(long word) {
    return (anyBelow(word, ' ')
            | anyBelow(word ^ ('"' * Words.EACH_BYTE), 1)
            | anyBelow(word ^ ('\\' * Words.EACH_BYTE), 1))
        == 0;
  }

  private static long anyBelow(long word, int limit) {
    return (word - limit * Words.EACH_BYTE) & ~word & Words.HIGH_BITS;
  }
}
