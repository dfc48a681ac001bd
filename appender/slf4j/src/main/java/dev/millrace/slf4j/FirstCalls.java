package dev.millrace.slf4j;

import java.util.Queue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.logging.log4j.spi.LoggerContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.SubstituteLoggingEvent;
import org.slf4j.helpers.SubstituteLogger;
import org.slf4j.helpers.SubstituteLoggerFactory;

/**
 * Delivers the calls that other threads made while one thread initialized SLF4J, in their order.
 *
 * <p>SLF4J gives those threads substitute loggers, which record events in a queue until they get a
 * delegate. Left alone, it lets live calls overtake the recorded ones, and forgets an event that is
 * recorded a moment too late. So each substitute gets an {@link EarlyLogger} as its delegate before
 * the queue is replayed, and a call through one, or for a new logger, first has to {@link
 * #catchUp}. That also keeps those threads out of SLF4J's factory at the moment it switches over.
 *
 * <p>Until the hand-over only the initializing thread replays. It holds the monitor of {@code
 * LoggerFactory.class} throughout. After that, whoever holds {@link #replaying} does.
 */
final class FirstCalls {
  private static final long STALL_NANOS = 5_000_000_000L;
  private static final long POLL_NANOS = 1_000_000L;
  private static final long LATE_SWEEP_NANOS = 20_000_000L;
  private static final int LATE_SWEEPS = 50;
  private static final int LAST_QUIET_JDK = 25;

  private final SubstituteLoggerFactory substitutes;
  private final Queue<SubstituteLoggingEvent> recorded;
  private final ReentrantLock replaying = new ReentrantLock();

  /** Set by the first thread to notice a substitute. A start on one thread never sets it. */
  private final AtomicBoolean watched = new AtomicBoolean();

  /** Advanced by the replaying thread, so that waiters can tell slow from stuck. */
  private final AtomicLong replayed = new AtomicLong();

  /** Set by the watcher once SLF4J has finished initializing. */
  private volatile boolean handedOver;

  /** Set by a waiter that saw no progress. Nobody waits after that. */
  private volatile boolean stalled;

  /** Guarded by the monitor of {@code LoggerFactory.class}. */
  private boolean askedForDelegates;

  FirstCalls(SubstituteLoggerFactory substitutes) {
    this.substitutes = substitutes;
    this.recorded = substitutes.getEventQueue();
  }

  /** For the initializing thread, before SLF4J switches over. */
  void takeOver() {
    replayRecorded();
    // Later JDKs print a warning for the change of a final field, which only a real race is worth.
    if (Runtime.version().feature() <= LAST_QUIET_JDK || hasSubstitutes()) {
      Stragglers.serve(substitutes, this);
    }
  }

  private void replayRecorded() {
    if (hasSubstitutes()) {
      watch();
      sweep();
    }
  }

  boolean isSlf4jAskingForDelegates() {
    return Thread.holdsLock(LoggerFactory.class) && hasSubstitutes();
  }

  Logger delegateFor(String name) {
    if (!askedForDelegates) {
      askedForDelegates = true;
      // SLF4J has just stopped handing out substitutes, so this pass sees the last of them.
      replayRecorded();
    }
    LoggerContext context = MillraceLoggerFactory.callerContext();
    return new EarlyLogger(() -> context, name, this);
  }

  /**
   * Returns once all that the calling thread has recorded is delivered. The replay runs {@code
   * toString} methods and appenders, which may need a lock that the caller holds, so a replay that
   * stands still releases its waiters: that costs their order, and no line.
   */
  void catchUp() {
    if (isCaughtUp()
        || Thread.holdsLock(LoggerFactory.class)
        || replaying.isHeldByCurrentThread()) {
      return;
    }
    watch();
    long progress = replayed.get();
    long progressAt = System.nanoTime();
    while (!isCaughtUp() && !trySweep() && !stalled) {
      LockSupport.parkNanos(POLL_NANOS);
      if (replayed.get() != progress) {
        progress = replayed.get();
        progressAt = System.nanoTime();
      } else if (System.nanoTime() - progressAt > STALL_NANOS) {
        stalled = true;
      }
    }
  }

  /** Reads the queue first: an event missing from it is delivered, or the rest shows a replay. */
  private boolean isCaughtUp() {
    return recorded.isEmpty() && (handedOver || !watched.get()) && !replaying.isLocked();
  }

  private boolean hasSubstitutes() {
    // The factory's own lock, which waits out a thread that is making the first substitute.
    synchronized (substitutes) {
      return !substitutes.getLoggers().isEmpty();
    }
  }

  private boolean trySweep() {
    if (!handedOver || !replaying.tryLock()) {
      return false;
    }
    try {
      if (!recorded.isEmpty() || hasSubstitutes()) {
        sweep();
      }
      return true;
    } finally {
      replaying.unlock();
    }
  }

  private void sweep() {
    // Log4j starts here, while the other threads still record and so wait for nothing.
    LoggerContext context = MillraceLoggerFactory.callerContext();
    for (SubstituteLogger substitute : substitutes.getLoggers()) {
      adopt(substitute, context);
    }
    // Bounded, as a thread that keeps making new substitutes could outrun the replay for ever.
    for (int left = recorded.size(); left > 0; left--) {
      SubstituteLoggingEvent event = recorded.remove();
      adopt(event.getLogger(), context).log(event);
    }
  }

  private EarlyLogger adopt(SubstituteLogger substitute, LoggerContext context) {
    if (substitute.delegate() instanceof EarlyLogger adopted) {
      return adopted;
    }
    EarlyLogger early = new EarlyLogger(() -> context, substitute.getName(), this);
    substitute.setDelegate(early);
    return early;
  }

  void countReplayed() {
    replayed.incrementAndGet();
  }

  private void watch() {
    if (!watched.getAndSet(true)) {
      Thread watcher = new Thread(this::awaitHandOver, "millrace-first-calls");
      watcher.setDaemon(true);
      watcher.start();
    }
  }

  @SuppressWarnings("LockOnNonEnclosingClassLiteral") // The only sign that SLF4J has finished.
  private void awaitHandOver() {
    synchronized (LoggerFactory.class) {
      handedOver = true;
    }
    // A thread that was descheduled inside a substitute records late, and may never call again.
    for (int i = 0; i < LATE_SWEEPS; i++) {
      trySweep();
      LockSupport.parkNanos(LATE_SWEEP_NANOS);
    }
  }
}
