package dev.millrace.stress.differential;

import java.io.Serializable;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.logging.log4j.MarkerManager;
import org.apache.logging.log4j.ThreadContext;
import org.slf4j.MDC;
import org.slf4j.MarkerFactory;

/** One log call, and the state of its thread. Empty strings stand for no marker and no stack. */
record Call(
    Api api,
    String logger,
    String level,
    String template,
    List<Value> values,
    String marker,
    Call.Setting setting,
    int repeats)
    implements Serializable {

  /** What changes before the call. */
  record Setting(String thread, Map<String, String> context, String stack, long elapsedNanos)
      implements Serializable {}

  void make(String loggerPrefix) {
    Thread.currentThread().setName(setting.thread());
    MDC.clear();
    setting.context().forEach(MDC::put);
    ThreadContext.clearStack();
    if (!setting.stack().isEmpty()) {
      ThreadContext.push("outer");
      ThreadContext.push(setting.stack());
    }
    for (int i = 0; i < repeats; i++) {
      SetClock.advance(Duration.ofNanos(setting.elapsedNanos()));
      Object[] arguments = values.stream().map(Value::make).toArray();
      api.log(loggerPrefix + logger, this, arguments);
      Arrays.stream(arguments).forEach(Value::spoil);
    }
  }

  Throwable throwable() {
    return new Value(Value.Kind.THROWABLE, template, template.length()).throwable();
  }

  org.slf4j.Marker slf4jMarker() {
    if (marker.isEmpty()) {
      return null;
    }
    org.slf4j.Marker made = MarkerFactory.getMarker(marker);
    if (marker.equals("CHILD")) {
      made.add(MarkerFactory.getMarker("AUDIT"));
    }
    return made;
  }

  org.apache.logging.log4j.Marker log4jMarker() {
    return marker.isEmpty() ? null : MarkerManager.getMarker(marker);
  }
}
