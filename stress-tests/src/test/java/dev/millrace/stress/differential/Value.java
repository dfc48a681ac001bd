package dev.millrace.stress.differential;

import java.io.IOException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.logging.log4j.util.StringBuilderFormattable;

/** A recipe for an argument, so that each call gets a fresh one. */
record Value(Value.Kind kind, String text, long number) implements Serializable {
  enum Kind {
    STRING,
    INT,
    LONG,
    NULL,
    BOOLEAN,
    DOUBLE,
    FLOAT,
    SHORT,
    BYTE,
    CHAR,
    UUID,
    INSTANT,
    DURATION,
    LOCAL_DATE,
    LOCAL_DATE_TIME,
    DATE,
    DECIMAL,
    ENUM,
    BUILDER,
    COUNTER,
    LIST,
    MAP,
    INTS,
    NESTED_ARRAY,
    FORMATTABLE,
    BROKEN,
    NULL_TEXT,
    THROWABLE
  }

  private static final class NullText {
    @Override
    @SuppressWarnings("ToStringReturnsNull")
    public String toString() {
      return null;
    }
  }

  /** Log4j prints the identity hash of an argument that fails, so all sides share a JDK object. */
  private static Object broken() {
    return System.getProperties()
        .computeIfAbsent(
            "differential.broken",
            key -> {
              List<String> list = new ArrayList<>(List.of("a"));
              List<String> stale = list.subList(0, 1);
              list.clear();
              return Optional.of(stale);
            });
  }

  private record Formattable(String text) implements StringBuilderFormattable {
    @Override
    public void formatTo(StringBuilder buffer) {
      buffer.append("formatted ").append(text);
    }
  }

  @SuppressWarnings({"JavaUtilDate", "UnnecessaryStringBuilder"})
  Object make() {
    return switch (kind) {
      case STRING -> text;
      case INT -> (int) number;
      case LONG -> number;
      case NULL -> null;
      case BOOLEAN -> number % 2 == 0;
      case DOUBLE -> number % 3 == 0 ? Double.longBitsToDouble(number) : number / 100.0;
      case FLOAT -> number / 7f;
      case SHORT -> (short) number;
      case BYTE -> (byte) number;
      case CHAR -> text.isEmpty() ? '\0' : text.charAt(0);
      case UUID -> new UUID(number, ~number);
      case INSTANT -> Instant.ofEpochMilli(number);
      case DURATION -> Duration.ofNanos(number);
      case LOCAL_DATE -> LocalDate.ofEpochDay((short) number);
      case LOCAL_DATE_TIME -> LocalDate.EPOCH.atStartOfDay().plusSeconds(number % 1_000_000_000);
      case DATE -> new Date(number % 1_000_000_000);
      case DECIMAL -> BigDecimal.valueOf(number, 3);
      case ENUM -> DayOfWeek.of(1 + Math.floorMod(number, 7));
      case BUILDER -> new StringBuilder(text);
      case COUNTER -> new AtomicLong(number);
      case LIST -> new ArrayList<>(Arrays.asList(text, number, null));
      case MAP -> new TreeMap<>(Map.of(text, List.of(number)));
      case INTS -> new int[] {(int) number, 2};
      case NESTED_ARRAY -> new Object[] {text, new char[] {'a'}, new double[][] {{0.5}}};
      case FORMATTABLE -> new Formattable(text);
      case BROKEN -> broken();
      case NULL_TEXT -> new NullText();
      case THROWABLE -> throwable();
    };
  }

  Throwable throwable() {
    Throwable root = new IOException(number % 5 == 0 ? null : text);
    root.setStackTrace(Arrays.copyOf(root.getStackTrace(), 3));
    if (number % 2 == 0) {
      return root;
    }
    Throwable outer = new IllegalStateException("outer", root);
    outer.setStackTrace(Arrays.copyOf(outer.getStackTrace(), 4));
    outer.addSuppressed(new Value(kind, "suppressed", 2).throwable());
    return outer;
  }

  /** Changes an argument after its call, which the line must not show. */
  static void spoil(Object argument) {
    if (argument instanceof StringBuilder builder) {
      builder.append(" LATER");
    } else if (argument instanceof AtomicLong counter) {
      counter.incrementAndGet();
    } else if (argument instanceof List<?> list) {
      list.clear();
    } else if (argument instanceof int[] numbers) {
      numbers[1]++;
    } else if (argument instanceof Throwable thrown) {
      thrown.addSuppressed(new AssertionError("LATER"));
    }
  }
}
