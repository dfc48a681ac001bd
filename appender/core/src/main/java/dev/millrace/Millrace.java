package dev.millrace;

import dev.millrace.engine.Mills;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Flushes and inspects the running rings. */
public final class Millrace {
  private Millrace() {}

  /**
   * Waits until everything logged before this call has been handed to the operating system, or to
   * its appender. Later calls do not lengthen the wait.
   *
   * @return false if the time ran out first, or the thread was interrupted
   */
  public static boolean flush(Duration timeout) {
    try {
      Mills.awaitFlush(TimeUnit.NANOSECONDS.convert(timeout));
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    } catch (ExecutionException | TimeoutException e) {
      return false;
    }
  }

  /**
   * Returns at once, with a future that completes when {@link #flush} would return true. It never
   * completes on a consumer thread, so its callbacks may block or log.
   */
  public static CompletableFuture<Void> flushAsync() {
    return Mills.flush().thenRunAsync(() -> {}, Millrace::runApart);
  }

  /** A thread that inherited from the consumer would be taken for an appender's helper. */
  private static void runApart(Runnable callbacks) {
    Thread thread = new Thread(null, callbacks, "millrace-flush", 0, false);
    thread.setDaemon(true);
    thread.start();
  }

  /** Returns the stats of each running ring, oldest ring first. */
  public static List<RingStats> stats() {
    return Mills.stats();
  }
}
