package dev.millrace.capture;

import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.ThreadContext.ContextStack;
import org.apache.logging.log4j.message.Message;
import org.jspecify.annotations.Nullable;

/** The parts that few events have, kept out of the slot so that slots stay small. */
public final class Extras {
  /** Stands in for an event that has none. It is never written. */
  static final Extras NONE = new Extras();

  public @Nullable Marker marker;
  public @Nullable ContextStack stack;
  public @Nullable StackTraceElement location;

  public int nanoOfMillisecond;
  public long nanoTime;
  public long threadId;
  public int threadPriority;
  public @Nullable String loggerClass;

  /** All the arguments, when there are more than the slot holds. */
  public @Nullable Object @Nullable [] arguments;

  public @Nullable Message message;
  public @Nullable FrozenThrowable thrown;

  /** For each target, the line if the caller made it. */
  public byte @Nullable [] @Nullable [] rendered;

  /** Whether the caller failed to make a line; it is then empty. */
  public boolean failed;

  /** Whether an appender logged this while it was being given another event. */
  public boolean echo;

  /** The weight of the context stack and the further arguments. */
  public int weigh() {
    int weight = Arguments.weighStack(stack);
    for (int i = 0; arguments != null && i < arguments.length; i++) {
      weight += Arguments.weigh(arguments[i]);
    }
    return weight;
  }
}
