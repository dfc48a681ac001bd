package dev.millrace.capture;

import java.util.Map;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.ThreadContext;
import org.apache.logging.log4j.ThreadContext.ContextStack;
import org.apache.logging.log4j.core.AbstractLogEvent;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.impl.ContextDataFactory;
import org.apache.logging.log4j.core.impl.Log4jLogEvent;
import org.apache.logging.log4j.core.impl.ThrowableProxy;
import org.apache.logging.log4j.core.time.Instant;
import org.apache.logging.log4j.core.time.MutableInstant;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.apache.logging.log4j.message.SimpleMessage;
import org.apache.logging.log4j.util.ReadOnlyStringMap;
import org.apache.logging.log4j.util.StringMap;
import org.jspecify.annotations.Nullable;

/**
 * Shows an event to Log4j's own code. Unlike Log4j's events it never fills a gap from the thread
 * that reads it, and it is detached from the slot, so an appender may keep it.
 */
@SuppressWarnings("deprecation") // LogEvent still asks for the proxy and the plain map.
public final class EventView extends AbstractLogEvent {
  private static final long serialVersionUID = 1L;

  private final transient Event event;
  private final transient @Nullable Throwable thrown;
  private boolean endOfBatch;

  public EventView(Event event) {
    FrozenThrowable frozen = event.extras().thrown;
    this.event = event.detach();
    this.thrown = frozen == null ? null : frozen.asAtTheCall();
  }

  @Override
  public String getLoggerName() {
    return event.site().logger;
  }

  @Override
  public Level getLevel() {
    return event.site().level;
  }

  @Override
  public long getTimeMillis() {
    return event.timeMillis;
  }

  @Override
  public Instant getInstant() {
    MutableInstant instant = new MutableInstant();
    instant.initFromEpochMilli(event.timeMillis, event.extras().nanoOfMillisecond);
    return instant;
  }

  @Override
  public long getNanoTime() {
    return event.extras().nanoTime;
  }

  @Override
  public String getThreadName() {
    return event.thread();
  }

  @Override
  public long getThreadId() {
    return event.extras().threadId;
  }

  @Override
  public int getThreadPriority() {
    return event.extras().threadPriority;
  }

  @Override
  public @Nullable String getLoggerFqcn() {
    return event.extras().loggerClass;
  }

  @Override
  public @Nullable Marker getMarker() {
    return event.extras().marker;
  }

  @Override
  public Message getMessage() {
    Message captured = event.extras().message;
    if (captured != null) {
      return FrozenMessage.asAtTheCall(captured, event.template());
    }
    if (event.argumentCount == 0) {
      return new SimpleMessage(event.template);
    }
    return new ParameterizedMessage(event.template, event.arguments());
  }

  @Override
  public @Nullable Throwable getThrown() {
    return thrown;
  }

  @Override
  public @Nullable ThrowableProxy getThrownProxy() {
    return thrown == null ? null : new ThrowableProxy(thrown);
  }

  @Override
  public ReadOnlyStringMap getContextData() {
    Map<String, ?> context = event.context;
    if (context == null) {
      return ContextDataFactory.emptyFrozenContextData();
    }
    StringMap data = ContextDataFactory.createContextData(context.size());
    context.forEach(data::putValue);
    data.freeze();
    return data;
  }

  @Override
  public Map<String, String> getContextMap() {
    return getContextData().toMap();
  }

  @Override
  public ContextStack getContextStack() {
    ContextStack stack = event.extras().stack;
    return stack == null ? ThreadContext.EMPTY_STACK : stack;
  }

  @Override
  public @Nullable StackTraceElement getSource() {
    return event.extras().location;
  }

  @Override
  public boolean isIncludeLocation() {
    return getSource() != null;
  }

  @Override
  public boolean isEndOfBatch() {
    return endOfBatch;
  }

  @Override
  public void setEndOfBatch(boolean endOfBatch) {
    this.endOfBatch = endOfBatch;
  }

  @Override
  public LogEvent toImmutable() {
    return new Log4jLogEvent.Builder(this).build();
  }

  private Object writeReplace() {
    return toImmutable();
  }
}
