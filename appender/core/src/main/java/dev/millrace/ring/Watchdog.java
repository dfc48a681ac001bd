package dev.millrace.ring;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Speaks for threads that cannot: a writer that is stuck, and callers that ran out of stack. */
public final class Watchdog extends Thread {
  private static final long MAX_INTERVAL_NANOS = 1_000_000_000;

  private final String ringName;
  private final Pulse pulse;
  private final Books books;
  private final Supplier<String> writerName;
  private final AtomicLong starvedReported = new AtomicLong();

  /** Written once, by {@link #dismiss}. */
  private volatile boolean dismissed;

  public Watchdog(String ringName, Pulse pulse, Books books, Supplier<String> writerName) {
    super(null, null, "millrace-watchdog-" + ringName, 0, false);
    this.ringName = ringName;
    this.pulse = pulse;
    this.books = books;
    this.writerName = writerName;
    setDaemon(true);
  }

  @Override
  public void run() {
    Headroom.initializeAhead();
    while (pause()) {
      reportStarved();
      long beat = pulse.lastBeat();
      Thread drainer = pulse.drainer();
      if (drainer != null && pulse.isStalled()) {
        String writer = "ring '" + ringName + "': appender '" + writerName.get() + "'";
        Report.now(stuckMessage(writer, drainer));
        while (pulse.lastBeat() == beat && pause()) {
          reportStarved();
        }
        if (pulse.lastBeat() != beat) {
          Report.now(writer + " has recovered and is writing again.");
        }
      }
    }
  }

  /** Any thread may call it, and each lost line is reported once. */
  public void reportStarved() {
    long total = books.starved();
    long lost = total - starvedReported.getAndAccumulate(total, Math::max);
    if (lost > 0) {
      Report.now(
          "ring '" + ringName + "' lost " + lost + " lines whose callers had run out of stack.");
    }
  }

  private String stuckMessage(String writer, Thread drainer) {
    StringBuilder message = new StringBuilder(writer);
    message.append(" is stuck: no progress for ");
    message.append(Duration.ofNanos(pulse.nanosWithoutProgress()).toMillis());
    message.append(" ms. Thread ").append(drainer.getName()).append(" is");
    for (StackTraceElement frame : drainer.getStackTrace()) {
      message.append(System.lineSeparator()).append("\tat ").append(frame);
    }
    return message.toString();
  }

  private boolean pause() {
    Thread.interrupted();
    if (!dismissed) {
      LockSupport.parkNanos(this, Math.min(MAX_INTERVAL_NANOS, pulse.stallNanos() / 4));
    }
    return !dismissed;
  }

  /** Ends the thread, and waits the moment that this takes. */
  public void dismiss() {
    dismissed = true;
    LockSupport.unpark(this);
    try (Parking parking = new Parking()) {
      while (isAlive() && parking.elapsed() < MAX_INTERVAL_NANOS) {
        parking.park(100_000);
      }
    }
  }
}
