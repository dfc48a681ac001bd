package dev.millrace.slf4j;

import java.util.function.Supplier;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.jspecify.annotations.Nullable;

/** Runs application code for a log call. A failure becomes the text Log4j prints for its own. */
final class Guarded {
  private Guarded() {}

  static @Nullable Object get(@Nullable Supplier<?> supplier) {
    try {
      return supplier == null ? null : supplier.get();
    } catch (Throwable failure) {
      return describe(supplier, failure);
    }
  }

  static String text(@Nullable Object value) {
    try {
      return String.valueOf(value);
    } catch (Throwable failure) {
      return describe(value, failure);
    }
  }

  private static String describe(@Nullable Object culprit, Throwable failure) {
    String type = failure.getClass().getName();
    String detail = failure.getMessage();
    return ParameterizedMessage.ERROR_PREFIX
        + ParameterizedMessage.identityToString(culprit)
        + ParameterizedMessage.ERROR_SEPARATOR
        + (type.equals(detail) ? type : type + ParameterizedMessage.ERROR_MSG_SEPARATOR + detail)
        + ParameterizedMessage.ERROR_SUFFIX;
  }
}
