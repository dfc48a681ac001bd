package dev.millrace.log4j;

import dev.millrace.engine.Lane;
import dev.millrace.ring.Report;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.filter.AbstractFilter;
import org.apache.logging.log4j.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * While one thread loads the configuration, Log4j lets the others log to a stopgap that discards
 * all but errors. As that stopgap's filter, this makes them wait and then asks the real one.
 */
final class StartGate extends AbstractFilter {
  /** The starting thread could be waiting for one of those held here. */
  private static final long PATIENCE_SECONDS = 10;

  private final CountDownLatch configured = new CountDownLatch(1);
  private final Set<Thread> starters = ConcurrentHashMap.newKeySet();

  /** Inherited by threads that an appender starts, which its start may well wait for. */
  private final InheritableThreadLocal<Boolean> partOfStart = new InheritableThreadLocal<>();

  /** Written once, by a waiter that ran out of patience. */
  private volatile boolean overdue;

  void starting() {
    starters.add(Thread.currentThread());
    partOfStart.set(true);
  }

  /** Several threads may try to start; all but one return at once, and the last opens the gate. */
  void finished() {
    partOfStart.remove();
    starters.remove(Thread.currentThread());
    if (starters.isEmpty()) {
      open();
    }
  }

  void open() {
    configured.countDown();
  }

  boolean isOpen() {
    return configured.getCount() == 0;
  }

  private Result decide(Logger logger, Level level, @Nullable Marker marker) {
    if (overdue || partOfStart.get() != null) {
      return Result.NEUTRAL;
    }
    awaitConfiguration();
    if (Lane.partsOf(logger.getContext().getConfiguration().getFilter()).contains(this)) {
      return Result.NEUTRAL;
    }
    if (logger instanceof DirectLogger direct) {
      direct.catchUp();
      return logger.isEnabled(level, marker) ? Result.ACCEPT : Result.DENY;
    }
    return Result.NEUTRAL;
  }

  /** An interrupt must not cost the line, so it is kept for the caller to find afterwards. */
  private void awaitConfiguration() {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    boolean interrupted = false;
    while (!isOpen() && !overdue) {
      try {
        if (!configured.await(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
          overdue = true;
          Report.soon(
              "the configuration is still loading after "
                  + PATIENCE_SECONDS
                  + " s, so lines below ERROR are lost until it is ready.");
        }
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public Result filter(Logger logger, Level level, Marker marker, String text, Object... params) {
    return decide(logger, level, marker);
  }

  @Override
  public Result filter(Logger logger, Level level, Marker marker, Object text, Throwable thrown) {
    return decide(logger, level, marker);
  }

  @Override
  public Result filter(Logger logger, Level level, Marker marker, Message text, Throwable thrown) {
    return decide(logger, level, marker);
  }
}
