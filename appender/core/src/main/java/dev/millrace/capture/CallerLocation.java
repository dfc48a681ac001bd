package dev.millrace.capture;

import org.apache.logging.log4j.util.StackLocatorUtil;
import org.jspecify.annotations.Nullable;

/** Finds the frame that called into logging. */
public final class CallerLocation {
  private CallerLocation() {}

  public static @Nullable StackTraceElement below(String loggerClass) {
    return StackLocatorUtil.calcLocation(loggerClass);
  }
}
