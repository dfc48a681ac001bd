package dev.millrace.encode;

import java.util.ArrayList;
import java.util.List;

/**
 * One step of a conversion pattern: a literal, whose {@code key} is empty, or {@code
 * %<width><key>{option}...}. Log4j's parser keeps no record of the text each converter came from.
 */
record Token(String source, String width, String key, List<String> options) {
  boolean isLiteral() {
    return key.isEmpty();
  }

  static List<Token> split(String pattern) throws Unplannable {
    List<Token> tokens = new ArrayList<>();
    for (int at = 0; at < pattern.length(); ) {
      Token token = startsConverter(pattern, at) ? converter(pattern, at) : literal(pattern, at);
      tokens.add(token);
      at += token.source.length();
    }
    return tokens;
  }

  private static boolean startsConverter(String pattern, int at) {
    return pattern.charAt(at) == '%' && !pattern.startsWith("%%", at);
  }

  private static Token literal(String pattern, int start) {
    int at = start;
    while (at < pattern.length() && !startsConverter(pattern, at)) {
      at += pattern.charAt(at) == '%' ? 2 : 1;
    }
    return new Token(pattern.substring(start, at), "", "", List.of());
  }

  private static Token converter(String pattern, int start) throws Unplannable {
    int keyStart = start + 1;
    while (keyStart < pattern.length() && "-.0123456789".indexOf(pattern.charAt(keyStart)) >= 0) {
      keyStart++;
    }
    int at = keyStart;
    while (at < pattern.length() && Character.isUnicodeIdentifierPart(pattern.charAt(at))) {
      at++;
    }
    String key = pattern.substring(keyStart, at);
    if (key.isEmpty()) {
      throw new Unplannable("its pattern has a stray %");
    }
    List<String> options = new ArrayList<>();
    while (pattern.startsWith("{", at)) {
      int end = closingBrace(pattern, at);
      options.add(pattern.substring(at + 1, end));
      at = end + 1;
    }
    String width = pattern.substring(start + 1, keyStart);
    return new Token(pattern.substring(start, at), width, key, options);
  }

  private static int closingBrace(String pattern, int opening) throws Unplannable {
    int depth = 0;
    for (int at = opening; at < pattern.length(); at++) {
      depth += pattern.charAt(at) == '{' ? 1 : pattern.charAt(at) == '}' ? -1 : 0;
      if (depth == 0) {
        return at;
      }
    }
    throw new Unplannable("its pattern has an unclosed {");
  }

  /** This converter around another first option. */
  String around(String inner) {
    int start = source.indexOf('{') + 1;
    return source.substring(0, start) + inner + source.substring(start + options.get(0).length());
  }
}
