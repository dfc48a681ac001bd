package dev.millrace.config;

import java.util.Collection;
import java.util.Locale;

/** How the names of settings and rings are spelled and compared. */
final class Names {
  static final String PREFIX = "millrace";

  private Names() {}

  /** Tells whether a property or variable is addressed to Millrace. */
  static boolean isOurs(String name) {
    String clean = Text.clean(name);
    return clean.length() > PREFIX.length()
        && clean.regionMatches(true, 0, PREFIX, 0, PREFIX.length())
        && "._-".indexOf(clean.charAt(PREFIX.length())) >= 0;
  }

  /**
   * Keeps only letters and digits, in lower case, so that all spellings of a name are equal. No
   * setting's name ends with another's, so a ring and a setting stay distinct when joined.
   */
  static String canonical(String name) {
    StringBuilder canonical = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (Character.isLetterOrDigit(c)) {
        canonical.append(Character.toLowerCase(c));
      }
    }
    return canonical.toString();
  }

  /** Spells {@code auditLog} and {@code audit_log} as {@code audit-log}. */
  static String kebab(String name) {
    StringBuilder kebab = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (i > 0 && Character.isUpperCase(c) && Character.isLowerCase(name.charAt(i - 1))) {
        kebab.append('-');
      }
      kebab.append(Character.isLetterOrDigit(c) ? Character.toLowerCase(c) : '-');
    }
    return kebab.toString();
  }

  /** Spells a property as an environment variable. */
  static String variable(String property) {
    return kebab(property).replace('-', '_').toUpperCase(Locale.ROOT);
  }

  /** Returns the first of the real names that takes the fewest edits to reach. */
  static String nearest(String typed, Collection<String> realNames) {
    String nearest = typed;
    int fewest = Integer.MAX_VALUE;
    for (String real : realNames) {
      int edits = edits(typed, real);
      if (edits < fewest) {
        fewest = edits;
        nearest = real;
      }
    }
    return nearest;
  }

  /** Counts insertions, deletions, replacements and swaps of neighbours between canonical names. */
  static int edits(String typed, String real) {
    String a = canonical(typed);
    String b = canonical(real);
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
