package dev.millrace.config;

import java.util.Locale;

/** Removes what editors, shells and copying leave around a value, and quotes it for a message. */
final class Text {
  private static final String OPENING_QUOTES = "\"'\u201c\u2018";
  private static final String CLOSING_QUOTES = "\"'\u201d\u2019";
  private static final int LONGEST_QUOTED = 120;

  private Text() {}

  /** Strips blanks and pairs of quotes from both ends. */
  static String clean(String raw) {
    int start = 0;
    int end = raw.length();
    while (true) {
      while (start < end && isBlank(raw.charAt(start))) {
        start++;
      }
      while (start < end && isBlank(raw.charAt(end - 1))) {
        end--;
      }
      int quote = end - start < 2 ? -1 : OPENING_QUOTES.indexOf(raw.charAt(start));
      if (quote < 0 || raw.charAt(end - 1) != CLOSING_QUOTES.charAt(quote)) {
        return raw.substring(start, end);
      }
      start++;
      end--;
    }
  }

  /** Counts no-break spaces and invisible characters, such as a byte order mark, as blank. */
  static boolean isBlank(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || Character.getType(c) == Character.FORMAT;
  }

  /** Quotes the text on one line of bounded length. */
  static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < Math.min(text.length(), LONGEST_QUOTED); i++) {
      char c = text.charAt(i);
      if (c != ' ' && (Character.isISOControl(c) || isBlank(c))) {
        quoted.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append(text.length() > LONGEST_QUOTED ? "...\"" : "\"").toString();
  }

  /** Refuses a placeholder that nothing filled in, where any other text would be a fair value. */
  static void requireNoPlaceholder(String text) throws BadValue {
    if (text.contains("${")) {
      throw new BadValue(
          "holds a placeholder that was not filled in", "define it, or give it a default");
    }
  }
}
