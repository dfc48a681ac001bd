package dev.millrace.capture;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.jspecify.annotations.Nullable;

/**
 * A message's parameters as they were at the call, for appenders that look at them one by one.
 * Values that cannot change stay, containers of such values are copied, and any other object
 * becomes its text. So a queued event keeps no more alive than its text is long.
 */
final class FrozenParameters {
  /** Deeper than this, a container probably holds itself. */
  private static final int MAX_DEPTH = 8;

  private static final String MARK = "\uFFFF\0";

  private boolean needsText;

  private FrozenParameters() {}

  /** The event's own throwable, which Log4j leaves among the parameters, is kept. */
  static @Nullable Object[] of(
      Object[] parameters, @Nullable String format, String text, @Nullable Throwable thrown) {
    @Nullable Object[] frozen = new Object[parameters.length];
    List<Integer> asText = new ArrayList<>(1);
    for (int i = 0; i < frozen.length; i++) {
      FrozenParameters copier = new FrozenParameters();
      frozen[i] = parameters[i] == thrown ? thrown : copier.copy(parameters[i], 0);
      if (copier.needsText) {
        frozen[i] = MARK;
        asText.add(i);
      }
    }
    for (int i : asText) {
      String cut = asText.size() == 1 ? cutOut(text, format, frozen) : null;
      frozen[i] = cut != null ? cut : ParameterizedMessage.deepToString(parameters[i]);
    }
    return frozen;
  }

  /** Spares a second {@code toString}, which may be slow or may log. */
  private static @Nullable String cutOut(
      String text, @Nullable String format, @Nullable Object[] marked) {
    String around = format == null ? MARK : ParameterizedMessage.format(format, marked);
    int start = around.indexOf(MARK);
    int end = text.length() - (around.length() - start - MARK.length());
    return start >= 0 && end >= start ? text.substring(start, end) : null;
  }

  private @Nullable Object copy(@Nullable Object value, int depth) {
    needsText |= depth > MAX_DEPTH;
    if (value == null || needsText || cannotChange(value)) {
      return needsText ? null : value;
    }
    if (value instanceof Map<?, ?> map) {
      Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
      map.forEach((key, each) -> copy.put(copy(key, depth + 1), copy(each, depth + 1)));
      return copy;
    }
    List<@Nullable Object> copy = new ArrayList<>();
    if (value instanceof Collection<?> collection) {
      for (Object each : collection) {
        copy.add(copy(each, depth + 1));
      }
    } else if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        copy.add(copy(Array.get(value, i), depth + 1));
      }
    } else {
      needsText = true;
    }
    return copy;
  }

  private static boolean cannotChange(Object value) {
    return Arguments.isImmutable(value)
        || value instanceof Enum
        || value.getClass() == BigDecimal.class
        || value.getClass() == BigInteger.class;
  }
}
