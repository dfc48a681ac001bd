package dev.millrace.config;

import java.util.List;

/** Reads level names as Log4j's {@code intLevel} numbers, where lower is more severe. */
final class Levels {
  /** Below Log4j's own OFF, which is 0, because an event can be logged at that level. */
  static final int OFF = -1;

  static final int FATAL = 100;
  static final int ALL = Integer.MAX_VALUE;

  private static final int STEP = 100;
  private static final List<String> NAMES =
      List.of("fatal", "error", "warn", "info", "debug", "trace");

  private Levels() {}

  static int read(String text) throws BadValue {
    if (Words.meansOff(text)) {
      return OFF;
    }
    String word = Words.fold(text);
    int index = NAMES.indexOf(word.equals("warning") ? "warn" : word);
    if (index >= 0) {
      return FATAL + index * STEP;
    }
    if (word.equals("all")) {
      return ALL;
    }
    throw new BadValue("is not a level", "use off, " + String.join(", ", NAMES) + " or all");
  }

  static String show(int level) {
    int index = NAMES.size() - 1;
    while (index >= 0 && FATAL + index * STEP != level) {
      index--;
    }
    if (index >= 0) {
      return NAMES.get(index);
    }
    return level == OFF ? "off" : level == ALL ? "all" : Integer.toString(level);
  }
}
