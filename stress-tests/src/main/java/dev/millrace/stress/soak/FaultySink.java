package dev.millrace.stress.soak;

import java.util.concurrent.atomic.AtomicInteger;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Property;
import org.apache.logging.log4j.core.layout.PatternLayout;

/** A third-party appender that fails on request, and can be held up by taking its audit's lock. */
final class FaultySink extends AbstractAppender {
  private final Audit audit;
  private final AtomicInteger failuresDue;

  FaultySink(Audit audit, AtomicInteger failuresDue) {
    super(
        "sink",
        null,
        PatternLayout.newBuilder().setPattern("%m%n").build(),
        false,
        Property.EMPTY_ARRAY);
    this.audit = audit;
    this.failuresDue = failuresDue;
  }

  @Override
  public void append(LogEvent event) {
    String line = event.getMessage().getFormattedMessage();
    int due =
        line.startsWith(audit.ring) ? failuresDue.getAndUpdate(left -> Math.max(0, left - 1)) : 0;
    if (due == 0) {
      audit.written(line);
      return;
    }
    audit.failed(line);
    switch (due % 3) {
      case 0 -> throw new OutOfMemoryError("injected");
      case 1 -> throw new StackOverflowError("injected");
      default -> throw new IllegalStateException("injected");
    }
  }
}
