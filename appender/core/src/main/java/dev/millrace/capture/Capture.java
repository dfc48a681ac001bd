package dev.millrace.capture;

import java.util.HashMap;
import java.util.Map;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.ThreadContext.ContextStack;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.spi.MutableThreadContextStack;
import org.apache.logging.log4j.util.ReadOnlyStringMap;

/** Copies out of a Log4j event, which is reused as soon as the call returns. */
public final class Capture {
  private Capture() {}

  /**
   * Whether a layout would find the same in the copy, later, as in the event now, its throwable
   * aside.
   */
  public static boolean isDeferrable(LogEvent source) {
    Message message = source.getMessage();
    return source.getLoggerName() != null && message != null && FrozenMessage.isPlainText(message);
  }

  /** Starts a copy with what every event has. */
  public static Event begin(LogEvent source) {
    Event event = new Event();
    event.timeMillis = source.getTimeMillis();
    event.thread = String.valueOf(source.getThreadName());
    return event;
  }

  /** Adds the text, the throwable, and whichever of {@code needs} the event has. */
  public static void add(Event event, LogEvent source, int needs) {
    Message message = source.getMessage();
    if (event.template == null) {
      event.template = message == null ? "" : String.valueOf(message.getFormattedMessage());
      event.weight += event.template.length();
    }
    if (Needs.has(needs, Needs.CONTEXT) && event.context == null) {
      addContext(event, source.getContextData());
    }
    if (Needs.has(needs, Needs.STACK)) {
      addStack(event, source.getContextStack());
    }
    if (Needs.has(needs, Needs.MARKER) && source.getMarker() != null) {
      addMarker(event.editExtras(), source.getMarker(), Needs.has(needs, Needs.OBJECTS));
    }
    if (Needs.has(needs, Needs.LOCATION)) {
      event.editExtras().location = source.getSource();
    }
    if (Needs.has(needs, Needs.DETAIL)) {
      Extras extras = event.editExtras();
      extras.nanoOfMillisecond = source.getInstant().getNanoOfMillisecond();
      extras.nanoTime = source.getNanoTime();
      extras.threadId = source.getThreadId();
      extras.threadPriority = source.getThreadPriority();
      extras.loggerClass = source.getLoggerFqcn();
    }
    if (Needs.has(needs, Needs.OBJECTS) && event.extras().message == null) {
      addObjects(event, source);
    } else if (source.getThrown() != null && event.extras().thrown == null) {
      addThrown(event, FrozenThrowable.likenessOf(source.getThrown()));
    }
  }

  /** An appender that is handed the event may compare its marker by identity. */
  private static void addMarker(Extras extras, Marker marker, boolean asItIs) {
    if (asItIs || extras.marker == null) {
      extras.marker = asItIs ? marker : FrozenMarkers.of(marker);
    }
  }

  private static void addContext(Event event, ReadOnlyStringMap data) {
    if (data != null && !data.isEmpty()) {
      Map<String, Object> copy = new HashMap<>();
      data.forEach((key, value) -> copy.put(key, Arguments.freeze(value)));
      event.context = copy;
      event.weight += Arguments.weighContext(copy);
    }
  }

  private static void addStack(Event event, ContextStack stack) {
    if (stack != null && !stack.isEmpty()) {
      event.editExtras().stack = new MutableThreadContextStack(stack.asList());
      event.weight += Arguments.weighStack(stack);
    }
  }

  private static void addObjects(Event event, LogEvent source) {
    Extras extras = event.editExtras();
    if (source.getMessage() != null) {
      extras.message = FrozenMessage.of(source.getMessage(), event.template(), source.getThrown());
      // The parameters stay alive beside the text that was made from them.
      event.weight += event.template().length();
    }
    if (source.getThrown() != null) {
      addThrown(event, FrozenThrowable.of(source.getThrown()));
    }
  }

  private static void addThrown(Event event, FrozenThrowable thrown) {
    event.editExtras().thrown = thrown;
    event.weight += thrown.weight();
  }

  /** Whether every value of the context map is a string, as layouts may tell others apart. */
  public static boolean hasTextContext(LogEvent source) {
    ReadOnlyStringMap data = source.getContextData();
    if (data == null || data.isEmpty()) {
      return true;
    }
    boolean[] text = {true};
    data.forEach((key, value) -> text[0] &= value == null || value instanceof String);
    return text[0];
  }
}
