package dev.millrace.log4j;

import dev.millrace.engine.Call;
import dev.millrace.engine.Mills;
import dev.millrace.ring.Report;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LoggingException;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.message.MessageFactory;
import org.jspecify.annotations.Nullable;

/** Log4j's own way through the graph, where a call that is lost is never lost in silence. */
class GuardedLogger extends Logger {
  private static final long serialVersionUID = 1L;

  /** How deep calls may nest, as when a {@code toString} logs. */
  private static final int MAX_NESTING = 8;

  private final transient MillraceContext context;

  GuardedLogger(MillraceContext context, String name, MessageFactory messageFactory) {
    super(context, name, messageFactory);
    this.context = context;
  }

  @Override
  protected void log(
      Level level,
      @Nullable Marker marker,
      String fqcn,
      @Nullable StackTraceElement location,
      Message message,
      @Nullable Throwable thrown) {
    context.closingTime.noteCall();
    if (getRecursionDepth() > MAX_NESTING) {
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

  final void lost(Object cause) {
    try {
      Mills.countFailedCall(context);
      Report.occasionally("a call to logger '" + getName() + "' was lost: " + cause);
    } catch (StackOverflowError | OutOfMemoryError exhausted) {
      // There is no room even to say so, and the application must not be handed the error.
    }
  }
}
