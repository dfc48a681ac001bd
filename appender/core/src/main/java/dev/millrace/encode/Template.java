package dev.millrace.encode;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A message template, cut at its placeholders and encoded.
 *
 * <p>The cache is shared without locks: entries are immutable, and a lost update costs one parse.
 */
final class Template {
  static final int MAX_LENGTH = 1024;

  private static final int CACHE_SIZE = 2048;
  private static final @Nullable Template[] CACHE = new Template[CACHE_SIZE];

  /** A text is cached only at its second sighting, so one built by concatenation never is. */
  private static final @Nullable String[] SIGHTED = new String[CACHE_SIZE];

  final byte[][] parts;

  private final String text;
  private final Charset charset;

  private Template(String text, Charset charset, byte[][] parts) {
    this.text = text;
    this.charset = charset;
    this.parts = parts;
  }

  /** The template for this very string with that many arguments, if it is worth keeping. */
  @SuppressWarnings("ReferenceEquality") // A constant is the same object each time.
  static @Nullable Template cached(String text, int argumentCount, Charset charset) {
    int length = text.length();
    if (length == 0 || length > MAX_LENGTH) {
      return null;
    }
    int index = sample(text, length);
    for (int way = 0; way < 2; way++) {
      Template known = CACHE[index ^ way];
      if (known != null
          && known.text == text
          && known.charset == charset
          && known.parts.length == argumentCount + 1) {
        return known;
      }
    }
    if (SIGHTED[index] != text && SIGHTED[index ^ 1] != text) {
      SIGHTED[index ^ 1] = SIGHTED[index];
      SIGHTED[index] = text;
      return null;
    }
    Template parsed = parse(text, argumentCount, charset);
    if (parsed != null) {
      CACHE[index ^ 1] = CACHE[index];
      CACHE[index] = parsed;
    }
    return parsed;
  }

  /** Cheaper than a hash code, which a fresh string would have to compute from every character. */
  private static int sample(String text, int length) {
    int mix = (length << 24) ^ (text.charAt(length >> 1) << 16) ^ (text.charAt(length >> 2) << 8);
    return ((mix ^ text.charAt(length - 1 - (length >> 3))) * 0x9E3779B9) >>> 21;
  }

  private static @Nullable Template parse(String text, int argumentCount, Charset charset) {
    List<byte[]> parts = new ArrayList<>();
    LineBuffer part = new LineBuffer(text.length());
    for (int from = 0; parts.size() <= argumentCount; ) {
      int to = partEnd(text, from, parts.size(), argumentCount);
      if (to < 0 || !part.putText(text.substring(from, to), charset)) {
        return null;
      }
      parts.add(part.toByteArray());
      part.truncate(0);
      from = to + 2;
    }
    return new Template(text, charset, parts.toArray(new byte[0][]));
  }

  /**
   * Where the part that starts at {@code from} ends. It is -1 for escapes and for a count of
   * placeholders that does not match, whose rules are left to Log4j.
   */
  static int partEnd(String text, int from, int part, int argumentCount) {
    if (argumentCount == 0) {
      return text.length();
    }
    if (part == 0 && text.indexOf('\\') >= 0) {
      return -1;
    }
    int placeholder = text.indexOf("{}", from);
    return part < argumentCount ? placeholder : placeholder < 0 ? text.length() : -1;
  }

  /** A template may hold what a user logged, so it is not kept past a flush or a lull. */
  static void forgetAll() {
    Arrays.fill(CACHE, null);
    Arrays.fill(SIGHTED, null);
  }
}
