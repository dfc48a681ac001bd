package dev.millrace.config;

import java.math.BigDecimal;

/** Reads counts of events and sizes in bytes. Every multiple is a power of 1024. */
final class Sizes {
  static final long KB = 1024;
  static final long MB = 1024 * KB;
  static final long GB = 1024 * MB;

  private Sizes() {}

  static int readEvents(String text) throws BadValue {
    String mend =
        "give a number of events from 0 to " + Settings.MAX_BUFFER_SIZE + ", such as 4096 or 16k";
    Quantity quantity = Quantity.read(text, mend);
    long factor =
        switch (quantity.unit()) {
          case "", "event", "events" -> 1;
          case "k", "ki" -> KB;
          case "m", "mi" -> MB;
          case "g", "gi" -> GB;
          default ->
              throw bytesIn(quantity.unit()) > 0
                  ? new BadValue("is a size in bytes, which is what maxBytes takes", mend)
                  : new BadValue("has an unknown unit", mend);
        };
    BigDecimal events = quantity.times(factor);
    if (!Quantity.isWhole(events)) {
      throw new BadValue("is not a whole number", mend);
    }
    return (int) within(events, 0, Settings.MAX_BUFFER_SIZE, mend);
  }

  static long readBytes(String text, long min, long max) throws BadValue {
    String mend = "give a size from " + show(min) + " to " + show(max) + ", such as 8 MB";
    Quantity quantity = Quantity.read(text, mend);
    long factor = bytesIn(quantity.unit());
    if (factor == 0) {
      throw new BadValue("has an unknown unit", mend);
    }
    if (factor == 1 && !Quantity.isWhole(quantity.amount())) {
      throw new BadValue("is not a whole number", mend);
    }
    return within(quantity.times(factor), min, max, mend);
  }

  /** Uses the largest unit that shows the size exactly. */
  static String show(long bytes) {
    if (bytes % GB == 0) {
      return bytes / GB + " GB";
    }
    if (bytes % MB == 0) {
      return bytes / MB + " MB";
    }
    return bytes % KB == 0 ? bytes / KB + " KB" : bytes + " bytes";
  }

  /** Returns 0 for what is no unit of bytes. */
  private static long bytesIn(String unit) {
    return switch (unit) {
      case "", "b", "byte", "bytes" -> 1;
      case "k", "kb", "ki", "kib", "kilobyte", "kilobytes" -> KB;
      case "m", "mb", "mi", "mib", "megabyte", "megabytes" -> MB;
      case "g", "gb", "gi", "gib", "gigabyte", "gigabytes" -> GB;
      case "t", "tb", "ti", "tib", "terabyte", "terabytes" -> 1024 * GB;
      default -> 0;
    };
  }

  private static long within(BigDecimal size, long min, long max, String mend) throws BadValue {
    if (size.compareTo(BigDecimal.valueOf(min)) < 0) {
      throw new BadValue("is too small", mend);
    }
    if (size.compareTo(BigDecimal.valueOf(max)) > 0) {
      throw new BadValue("is too large", mend);
    }
    return size.longValue();
  }
}
