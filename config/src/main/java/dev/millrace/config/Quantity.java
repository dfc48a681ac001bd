package dev.millrace.config;

import java.math.BigDecimal;
import java.util.Locale;

/**
 * A number and the unit after it, as in {@code 16,384} or {@code 1.5 s}.
 *
 * @param unit in lower case; empty if there is none
 */
record Quantity(BigDecimal amount, String unit) {
  private static final int LONGEST = 64;

  /** Splits the text; {@code mend} says what a good value looks like. */
  static Quantity read(String text, String mend) throws BadValue {
    if (text.startsWith("-")) {
      throw new BadValue("is negative", mend);
    }
    int end = 0;
    while (end < text.length() && !Character.isLetter(text.charAt(end))) {
      end++;
    }
    String number = Text.clean(text.substring(text.startsWith("+") ? 1 : 0, end));
    String unit = text.substring(end).toLowerCase(Locale.ROOT);
    int point = number.indexOf('.');
    String whole = point < 0 ? number : number.substring(0, point);
    String fraction = point < 0 ? "" : number.substring(point + 1);
    String digits = ungroup(whole);
    if (text.length() > LONGEST
        || !isDigits(digits + fraction)
        || (point >= 0 && fraction.isEmpty())) {
      throw new BadValue("is not a number", mend);
    }
    if (!isGroupedInThrees(whole)) {
      throw new BadValue(
          "is ambiguous, as its digits are not grouped in threes",
          "write a decimal with a point, and a whole number with no separator");
    }
    BigDecimal amount = new BigDecimal(digits + "." + fraction);
    if (unit.isEmpty() && fraction.length() == 3 && amount.signum() > 0) {
      throw new BadValue(
          "is ambiguous, as the point may mark decimals or thousands", "leave it out, and " + mend);
    }
    return new Quantity(amount, unit);
  }

  /** Returns the amount in the smallest unit, given how many of those make one of this unit. */
  BigDecimal times(long factor) {
    return amount.multiply(BigDecimal.valueOf(factor));
  }

  static boolean isWhole(BigDecimal number) {
    return number.stripTrailingZeros().scale() <= 0;
  }

  private static String ungroup(String whole) {
    StringBuilder digits = new StringBuilder();
    for (int i = 0; i < whole.length(); i++) {
      char c = whole.charAt(i);
      if (c != '_' && !isThousandsMark(c)) {
        digits.append(c);
      }
    }
    return digits.toString();
  }

  /** Tells {@code 16,384} from {@code 1,5} and {@code 0,250}, where the comma is a decimal mark. */
  private static boolean isGroupedInThrees(String whole) {
    boolean grouped = false;
    int run = 0;
    for (int i = 0; i < whole.length(); i++) {
      if (!isThousandsMark(whole.charAt(i))) {
        run++;
      } else if (grouped ? run == 3 : (run >= 1 && run <= 3 && whole.charAt(0) != '0')) {
        grouped = true;
        run = 0;
      } else {
        return false;
      }
    }
    return !grouped || run == 3;
  }

  private static boolean isThousandsMark(char c) {
    return c == ',' || c == '\'' || Text.isBlank(c);
  }

  private static boolean isDigits(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return !text.isEmpty();
  }
}
