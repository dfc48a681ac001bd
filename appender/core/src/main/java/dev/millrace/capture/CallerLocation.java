package dev.millrace.capture;

import java.lang.StackWalker.StackFrame;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the frame that called into logging: the one below the topmost run of the logger class's. It
 * is Log4j's rule, with a walk sized so that the JVM fetches frames only once.
 */
public final class CallerLocation
    implements Function<Stream<StackFrame>, @Nullable StackTraceElement>, Consumer<StackFrame> {
  private static final int USUAL_DEPTH = 9;
  private static final StackWalker WALKER = StackWalker.getInstance(Set.of(), USUAL_DEPTH);

  private final String loggerClass;
  private boolean inLogger;
  private @Nullable StackFrame caller;

  private CallerLocation(String loggerClass) {
    this.loggerClass = loggerClass;
  }

  public static @Nullable StackTraceElement below(String loggerClass) {
    return WALKER.walk(new CallerLocation(loggerClass));
  }

  @Override
  public @Nullable StackTraceElement apply(Stream<StackFrame> stack) {
    Spliterator<StackFrame> frames = stack.spliterator();
    boolean more = true;
    while (more && caller == null) {
      more = frames.tryAdvance(this);
    }
    return caller == null ? null : caller.toStackTraceElement();
  }

  @Override
  public void accept(StackFrame frame) {
    if (frame.getClassName().equals(loggerClass)) {
      inLogger = true;
    } else if (inLogger) {
      caller = frame;
    }
  }
}
