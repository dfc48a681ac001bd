package dev.millrace.write;

import dev.millrace.capture.Event;
import dev.millrace.capture.EventView;
import dev.millrace.capture.Needs;
import dev.millrace.capture.Target;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.Layout;
import org.apache.logging.log4j.core.appender.FailoverAppender;
import org.apache.logging.log4j.core.appender.rewrite.RewriteAppender;
import org.apache.logging.log4j.core.appender.routing.RoutingAppender;

/** Any other appender. It is handed each event whole. */
public record AppenderTarget(Appender appender, boolean needsLocation) implements Target {
  /** Whether it is one of Log4j's appenders that hand events to other appenders. */
  boolean passesEventsOn() {
    return appender instanceof RoutingAppender
        || appender instanceof RewriteAppender
        || appender instanceof FailoverAppender;
  }

  @Override
  public boolean isClosed() {
    return appender.isStopped();
  }

  @Override
  public int needs() {
    int all = Needs.CONTEXT | Needs.STACK | Needs.MARKER | Needs.DETAIL | Needs.OBJECTS;
    return needsLocation ? all | Needs.LOCATION : all;
  }

  void append(Event event) {
    if (isClosed()) {
      // Many a stopped appender would discard the event without a word.
      throw new IllegalStateException("it has been stopped");
    }
    EventView view = new EventView(event);
    // Nothing else can make it flush, and a router may send the next event somewhere else.
    view.setEndOfBatch(true);
    appender.append(view);
  }

  /** The line for a standard stream. */
  byte[] render(Event event) {
    Layout<?> layout = appender.getLayout();
    return (layout == null ? Fallback.LAYOUT : layout).toByteArray(new EventView(event));
  }

  private static final class Fallback {
    static final Layout<?> LAYOUT = FallbackLayout.create(null);
  }
}
