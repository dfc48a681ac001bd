package dev.millrace.config;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.List;

/** Reads lengths of time: a number with a unit, or ISO 8601. */
final class Durations {
  private static final long MICROSECOND = 1_000;
  private static final long MILLISECOND = 1_000 * MICROSECOND;
  private static final long SECOND = 1_000 * MILLISECOND;
  private static final long MINUTE = 60 * SECOND;
  private static final long HOUR = 60 * MINUTE;
  private static final String MEND = "give a time of at most 24h, such as 250ms or 2s";

  private Durations() {}

  static Duration read(String text) throws BadValue {
    BigDecimal nanos = text.regionMatches(true, 0, "P", 0, 1) ? isoNanos(text) : nanos(text);
    if (nanos.signum() < 0) {
      throw new BadValue("is negative", MEND);
    }
    if (nanos.compareTo(BigDecimal.valueOf(Settings.MAX_DURATION.toNanos())) > 0) {
      throw new BadValue("is too long", MEND);
    }
    if (!Quantity.isWhole(nanos)) {
      throw new BadValue("is finer than a nanosecond", MEND);
    }
    return Duration.ofNanos(nanos.longValue());
  }

  static Duration readPositive(String text) throws BadValue {
    Duration duration = read(text);
    if (duration.isZero()) {
      throw new BadValue("is zero", "give a positive time of at most 24h, such as 10s");
    }
    return duration;
  }

  /** Uses the largest unit that shows the time exactly. */
  static String show(Duration duration) {
    long nanos = duration.toNanos();
    if (nanos == 0) {
      return "0ms";
    }
    for (String unit : List.of("h", "min", "s", "ms", "us")) {
      if (nanos % nanosIn(unit) == 0) {
        return nanos / nanosIn(unit) + unit;
      }
    }
    return nanos + "ns";
  }

  private static BigDecimal nanos(String text) throws BadValue {
    Quantity quantity = Quantity.read(text, MEND);
    if (quantity.unit().isEmpty()) {
      if (quantity.amount().signum() == 0) {
        return BigDecimal.ZERO;
      }
      String amount = quantity.amount().toPlainString();
      throw new BadValue("has no unit", "write " + amount + "ms or " + amount + "s");
    }
    long factor = nanosIn(quantity.unit());
    if (factor == 0) {
      throw new BadValue("has an unknown unit", MEND);
    }
    return quantity.times(factor);
  }

  private static BigDecimal isoNanos(String text) throws BadValue {
    try {
      Duration duration = Duration.parse(text);
      return BigDecimal.valueOf(duration.toSeconds())
          .movePointRight(9)
          .add(BigDecimal.valueOf(duration.toNanosPart()));
    } catch (DateTimeParseException e) {
      throw new BadValue("is not an ISO 8601 duration like PT2S", MEND);
    }
  }

  /** Returns 0 for what is no unit of time. */
  private static long nanosIn(String unit) {
    return switch (unit) {
      case "ns", "nanos", "nanosecond", "nanoseconds" -> 1;
      case "us", "\u00b5s", "\u03bcs", "micros", "microsecond", "microseconds" -> MICROSECOND;
      case "ms", "msec", "msecs", "millis", "millisecond", "milliseconds" -> MILLISECOND;
      case "s", "sec", "secs", "second", "seconds" -> SECOND;
      case "m", "min", "mins", "minute", "minutes" -> MINUTE;
      case "h", "hr", "hrs", "hour", "hours" -> HOUR;
      case "d", "day", "days" -> 24 * HOUR;
      default -> 0;
    };
  }
}
