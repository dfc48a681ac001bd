package dev.millrace.ring;

import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes whole lines to a standard stream. A write to a pipe that nobody reads cannot be
 * interrupted, so a short-lived thread does the writing, and callers can stop waiting for it.
 */
public final class Printer {
  public static final Printer STDOUT = new Printer("millrace-stdout", () -> System.out);
  public static final Printer STDERR = new Printer("millrace-stderr", () -> System.err);

  private static final long LINGER_NANOS = 20_000_000;
  private static final int MAX_UNAWAITED = 256;

  private static final class Line {
    final byte[] bytes;
    final @Nullable Thread waiter;

    /** Written by the printing thread. */
    volatile boolean printed;

    Line(byte[] bytes, @Nullable Thread waiter) {
      this.bytes = bytes;
      this.waiter = waiter;
    }
  }

  private final SpinLock lock = new SpinLock();
  private final String threadName;
  private final Supplier<PrintStream> stream;

  /** Guarded by the lock. */
  private final ArrayDeque<Line> lines = new ArrayDeque<>();

  /** Guarded by the lock. Null when no thread is running. */
  private @Nullable Thread thread;

  /** Written by the printing thread; zero when it is not inside a write. */
  private volatile long writingSince;

  Printer(String threadName, Supplier<PrintStream> stream) {
    this.threadName = threadName;
    this.stream = stream;
  }

  /**
   * Returns once the line is printed, or the stream has been stuck for {@code stallNanos}. False
   * means that the line will never appear.
   */
  public boolean print(byte[] bytes, long stallNanos) {
    Line line = new Line(bytes, Thread.currentThread());
    if (stuckFor() >= stallNanos || !enqueue(line)) {
      return false;
    }
    try (Parking parking = new Parking()) {
      while (!line.printed) {
        long left = stallNanos - stuckFor();
        if (left <= 0) {
          // A line that is no longer queued is the one inside the write, and appears if that ends.
          return !withdraw(line);
        }
        parking.park(left);
      }
      return true;
    }
  }

  /** Prints without waiting. */
  void post(byte[] bytes) {
    enqueue(new Line(bytes, null));
  }

  private long stuckFor() {
    long since = writingSince;
    return since == 0 ? 0 : System.nanoTime() - since;
  }

  private boolean enqueue(Line line) {
    Thread outer = lock.lock();
    try {
      // A stream that is redirected into logging would bring the printing thread back here.
      if (thread == Thread.currentThread()
          || (line.waiter == null && lines.size() > MAX_UNAWAITED)) {
        return false;
      }
      if (thread == null) {
        Thread started = new Thread(null, this::run, threadName, 0, false);
        started.setDaemon(true);
        started.start();
        thread = started;
      }
      lines.add(line);
      LockSupport.unpark(thread);
      return true;
    } finally {
      lock.holder = outer;
    }
  }

  private boolean withdraw(Line line) {
    Thread outer = lock.lock();
    try {
      return lines.remove(line);
    } finally {
      lock.holder = outer;
    }
  }

  private void run() {
    for (Line line = next(); line != null; line = next()) {
      writingSince = System.nanoTime() | 1;
      try {
        PrintStream out = stream.get();
        out.write(line.bytes, 0, line.bytes.length);
        out.flush();
      } catch (Throwable failure) {
        // A replaced System.err that throws leaves nowhere to say so, and must not end this thread.
      }
      writingSince = 0;
      line.printed = true;
      LockSupport.unpark(line.waiter);
    }
  }

  private @Nullable Line next() {
    Parking parking = new Parking();
    while (true) {
      Thread outer = lock.lock();
      try {
        if (!lines.isEmpty()) {
          return lines.remove();
        }
        if (parking.elapsed() >= LINGER_NANOS) {
          thread = null;
          return null;
        }
      } finally {
        lock.holder = outer;
      }
      parking.park(LINGER_NANOS);
    }
  }
}
