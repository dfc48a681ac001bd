package dev.millrace.config;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads values that are one of a few words. */
final class Words {
  private Words() {}

  static <E extends Enum<E>> E read(String text, E[] choices) throws BadValue {
    List<String> words = new ArrayList<>();
    for (E choice : choices) {
      if (fold(choice.name()).equals(fold(text))) {
        return choice;
      }
      words.add(show(choice));
    }
    throw new BadValue("is not a choice", "use one of " + String.join(", ", words));
  }

  /** Also takes the names that Log4j's Console appender and Java have for the streams. */
  static PrintTo readPrintTo(String text) throws BadValue {
    return switch (fold(text)) {
      case "err", "systemerr" -> PrintTo.STDERR;
      case "out", "systemout" -> PrintTo.STDOUT;
      default -> read(text, PrintTo.values());
    };
  }

  /** A YAML parser hands {@code off} over as {@code false}, so the two must mean the same. */
  static boolean meansOff(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "off", "false", "no", "none", "null", "disabled", "0" -> true;
      default -> false;
    };
  }

  static String show(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Lowers the case and leaves out what separates words. */
  static String fold(String text) {
    StringBuilder folded = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != '-' && c != '_' && c != '.' && !Text.isBlank(c)) {
        folded.append(Character.toLowerCase(c));
      }
    }
    return folded.toString();
  }
}
