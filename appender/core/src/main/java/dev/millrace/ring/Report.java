package dev.millrace.ring;

import java.nio.charset.Charset;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Millrace's own messages. They go to stderr rather than to Log4j's status logger, which many
 * configurations silence and which would block on a stuck stream.
 */
public final class Report {
  private static final long PATIENCE_NANOS = 500_000_000;
  private static final long INTERVAL_NANOS = 1_000_000_000;
  private static final AtomicLong LAST_OCCASIONAL =
      new AtomicLong(System.nanoTime() - INTERVAL_NANOS);

  private Report() {}

  /** Waits until the message is out, unless stderr is stuck. */
  public static void now(String message) {
    Printer.STDERR.print(line(message), PATIENCE_NANOS);
  }

  /** For threads that must not wait. */
  public static void soon(String message) {
    Printer.STDERR.post(line(message));
  }

  /** Like {@link #soon}, for what may happen at every call: one message a second gets through. */
  public static void occasionally(String message) {
    long now = System.nanoTime();
    long last = LAST_OCCASIONAL.get();
    if (now - last >= INTERVAL_NANOS && LAST_OCCASIONAL.compareAndSet(last, now)) {
      soon(message);
    }
  }

  /** Waits for the messages given to {@link #soon}. */
  public static void flush() {
    Printer.STDERR.print(new byte[0], PATIENCE_NANOS);
  }

  private static byte[] line(String message) {
    return ("Millrace: " + message + System.lineSeparator()).getBytes(Charset.defaultCharset());
  }
}
