package dev.millrace.stress.tuning;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Property;

/** A writer that needs a permit for each line. It fails on the line {@code poison}. */
final class Gate {
  final Queue<String> lines = new ConcurrentLinkedQueue<>();

  private final Semaphore permits = new Semaphore(0);

  void permitOne() {
    permits.release();
  }

  void open() {
    close();
    permits.release(Integer.MAX_VALUE / 2);
  }

  void close() {
    permits.drainPermits();
  }

  Appender newAppender() {
    return new AbstractAppender("gate", null, null, true, Property.EMPTY_ARRAY) {
      @Override
      public void append(LogEvent event) {
        if (event.getLoggerName().equals("dev.millrace")) {
          return;
        }
        permits.acquireUninterruptibly();
        String message = event.getMessage().getFormattedMessage();
        if (message.equals("poison")) {
          throw new IllegalStateException(message);
        }
        lines.add(message);
      }
    };
  }
}
