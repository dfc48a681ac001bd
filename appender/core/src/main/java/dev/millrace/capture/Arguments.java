package dev.millrace.capture;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Collection;
import java.util.Map;
import java.util.UUID;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.jspecify.annotations.Nullable;

/** Which arguments may be formatted later, and what they weigh. */
public final class Arguments {
  /** An array rather than a class of ours, which would pin our class loader to pooled threads. */
  private static final ThreadLocal<boolean[]> FREEZING =
      ThreadLocal.withInitial(() -> new boolean[1]);

  private Arguments() {}

  public static boolean isImmutable(@Nullable Object argument) {
    return mayBeDeferred(argument, false);
  }

  /** A consumer that is {@code behind} is left only what takes next to no time to format. */
  public static boolean mayBeDeferred(@Nullable Object argument, boolean behind) {
    return argument == null
        || argument instanceof String
        || argument instanceof Integer
        || argument instanceof Long
        || argument instanceof Boolean
        || (!behind && isOtherValue(argument));
  }

  /** Final classes whose text can never change. */
  private static boolean isOtherValue(Object argument) {
    return argument instanceof Double
        || argument instanceof Float
        || argument instanceof Short
        || argument instanceof Byte
        || argument instanceof Character
        || argument instanceof UUID
        || argument instanceof Instant
        || argument instanceof Duration
        || argument instanceof LocalDate
        || argument instanceof LocalDateTime;
  }

  /** The argument itself if it is immutable, or else its text as of now. */
  static @Nullable Object freeze(@Nullable Object argument) {
    return freeze(argument, false);
  }

  private static @Nullable Object freeze(@Nullable Object argument, boolean behind) {
    if (argument == null || mayBeDeferred(argument, behind)) {
      return argument;
    }
    // Log4j would come to the same text, by way of a second builder.
    return argument instanceof StringBuilder || isOtherValue(argument)
        ? argument.toString()
        : ParameterizedMessage.deepToString(argument);
  }

  /**
   * Replaces each argument that may not be deferred by its text. Returns false if the call must be
   * left to Log4j, which decides what a throwable means, keeps count of nested calls, and has its
   * own way with a failure to format.
   */
  public static boolean freezeAll(@Nullable Object[] arguments, boolean behind) {
    boolean allDeferred = true;
    for (Object argument : arguments) {
      if (argument instanceof Throwable) {
        return false;
      }
      allDeferred &= mayBeDeferred(argument, behind);
    }
    if (allDeferred) {
      return true;
    }
    boolean[] freezing = FREEZING.get();
    if (freezing[0]) {
      return false;
    }
    freezing[0] = true;
    try {
      for (int i = 0; i < arguments.length; i++) {
        arguments[i] = freeze(arguments[i], behind);
      }
      return true;
    } catch (RuntimeException failure) {
      return false;
    } finally {
      freezing[0] = false;
    }
  }

  public static int weigh(@Nullable Object argument) {
    return argument instanceof String text ? text.length() : 0;
  }

  static int weighStack(@Nullable Collection<String> stack) {
    return stack == null ? 0 : stack.stream().mapToInt(Arguments::weigh).sum();
  }

  public static int weighContext(@Nullable Map<String, ?> context) {
    if (context == null) {
      return 0;
    }
    int[] weight = {0};
    context.forEach((key, value) -> weight[0] += weigh(value));
    return weight[0];
  }
}
