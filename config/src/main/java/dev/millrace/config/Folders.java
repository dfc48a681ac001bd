package dev.millrace.config;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Reads the journal's folder. Whether it can be written to shows only when the journal opens. */
final class Folders {
  private static final String MEND = "give a folder, such as logs/journal, or off";

  private Folders() {}

  static Path read(String text) throws BadValue {
    if (List.of("true", "on", "yes", "enabled", "1").contains(text.toLowerCase(Locale.ROOT))) {
      throw new BadValue("does not say where the journal goes", MEND);
    }
    Text.requireNoPlaceholder(text);
    try {
      // No shell expands the tilde in a file or in a -D option.
      return text.equals("~") || text.startsWith("~/")
          ? Path.of(System.getProperty("user.home"), text.substring(1))
          : Path.of(text);
    } catch (InvalidPathException e) {
      throw new BadValue("is not a path", MEND);
    }
  }
}
