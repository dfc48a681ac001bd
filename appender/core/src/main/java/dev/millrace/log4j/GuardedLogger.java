package dev.millrace.log4j;

import dev.millrace.capture.CallerLocation;
import dev.millrace.engine.Call;
import dev.millrace.engine.Mills;
import dev.millrace.ring.Headroom;
import dev.millrace.ring.Report;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LoggingException;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.impl.ContextDataFactory;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.message.MessageFactory;
import org.apache.logging.log4j.message.MessageFactory2;
import org.apache.logging.log4j.message.ReusableMessageFactory;
import org.jspecify.annotations.Nullable;

/** Log4j's own way through the graph, where a call that is lost is never lost in silence. */
class GuardedLogger extends Logger {
  private static final long serialVersionUID = 1L;

  /** How deep calls may nest, as when a {@code toString} logs. */
  private static final int MAX_NESTING = 8;

  static {
    // Every event needs this class, and the first one may come from a stack with no room to
    // initialize it. Log4j's own logger would have done so at the first line of any kind.
    var unused = ContextDataFactory.emptyFrozenContextData();
  }

  private final transient MillraceContext context;

  GuardedLogger(MillraceContext context, String name, MessageFactory messageFactory) {
    super(context, name, messageFactory);
    this.context = context;
  }

  final MessageFactory2 messages() {
    return getMessageFactory();
  }

  final void logThroughGraph(String fqcn, Level level, @Nullable Marker marker, Message message) {
    logThroughGraph(fqcn, level, marker, message, message.getThrowable());
  }

  /**
   * What an overridden {@code logMessage} calls in place of its super method. Log4j takes the frame
   * below the topmost run of {@code AbstractLogger}'s for the caller, which would be the override.
   */
  final void logThroughGraph(
      String fqcn,
      Level level,
      @Nullable Marker marker,
      Message message,
      @Nullable Throwable thrown) {
    try {
      StackTraceElement location = requiresLocation() ? CallerLocation.below(fqcn) : null;
      log(level, marker, fqcn, location, message, thrown);
    } catch (StackOverflowError | OutOfMemoryError exhausted) {
      lost(exhausted);
    } finally {
      ReusableMessageFactory.release(message);
    }
  }

  @Override
  protected void log(
      Level level,
      @Nullable Marker marker,
      String fqcn,
      @Nullable StackTraceElement location,
      Message message,
      @Nullable Throwable thrown) {
    // The first overflow ends in lost(), whose own try raises the doubt.
    if (Headroom.isInDoubt() && isCountedAsStarved()) {
      return;
    }
    context.closingTime.noteCall();
    if (Call.depth() >= MAX_NESTING) {
      lost(
          "log calls were nested more than "
              + MAX_NESTING
              + " deep; is a toString logging itself?");
      return;
    }
    Call call = Call.begin();
    try {
      super.log(level, marker, fqcn, location, message, thrown);
    } catch (LoggingException askedFor) {
      // Only an appender with ignoreExceptions="false" throws this.
      throw askedFor;
    } catch (Throwable failure) {
      lost(failure);
    } finally {
      call.end();
    }
  }

  private boolean isCountedAsStarved() {
    return !Headroom.isLeft() && Mills.countStarvedCall(context);
  }

  final void lost(Object cause) {
    try {
      if (isCountedAsStarved()) {
        return;
      }
      Mills.countFailedCall(context);
      Report.occasionally("a call to logger '" + getName() + "' was lost: " + cause);
    } catch (StackOverflowError | OutOfMemoryError exhausted) {
      // There is no room even to say so, and the application must not be handed the error.
    }
  }
}
