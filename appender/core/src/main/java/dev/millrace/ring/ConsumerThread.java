package dev.millrace.ring;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Drains while there is work, naps while traffic flows, and sleeps when it has stopped. */
public final class ConsumerThread extends Thread {
  private static final int EMPTY_NAPS_BEFORE_SLEEP = 10;
  private static final int YIELDS_BEFORE_PAUSE = 16;
  private static final long PAUSE_NANOS = 50_000;

  private final Channel<?> channel;
  private final Ring<?> ring;
  private final BooleanSupplier urgent = this::isUrgent;
  private final BooleanSupplier hasWork = this::hasWork;

  /** Written once, by whichever thread drains up to the close. */
  private volatile boolean dismissed;

  private long lastClaimed;
  private int emptyNaps;
  private int fruitlessTries;

  ConsumerThread(String name, Channel<?> channel) {
    super(null, null, name, 0, false);
    this.channel = channel;
    this.ring = channel.ring();
    setDaemon(true);
  }

  void dismiss() {
    dismissed = true;
  }

  @Override
  public void run() {
    ring.bell.attach(this);
    channel.loans.markConsumer();
    while (!dismissed) {
      try {
        // A flag left by an appender would turn every park into a spin.
        Thread.interrupted();
        step();
      } catch (Throwable failure) {
        // Only an exhausted heap gets here. Unreleased slots are tried again.
        LockSupport.parkNanos(10_000_000);
      }
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // The yield lets a descheduled claimant publish.
  private void step() {
    boolean moved = channel.drain.tryBatch();
    if (moved) {
      emptyNaps = 0;
      fruitlessTries = 0;
    }
    if (!isUrgent()) {
      rest();
    } else if (!moved && ++fruitlessTries <= YIELDS_BEFORE_PAUSE) {
      Thread.yield();
    } else if (!moved) {
      // An open claim, or a caller that is draining; the longer it lasts, the less we look.
      LockSupport.parkNanos(PAUSE_NANOS * Math.min(100, fruitlessTries / YIELDS_BEFORE_PAUSE));
    }
  }

  private void rest() {
    // Callers that write their own lines are traffic too, and should not have to wake us.
    long claimed = ring.claimed();
    emptyNaps = claimed == lastClaimed ? emptyNaps : 0;
    lastClaimed = claimed;
    if (!ring.isEmpty() || ++emptyNaps < EMPTY_NAPS_BEFORE_SLEEP) {
      ring.bell.napUnless(urgent);
      return;
    }
    var unused = channel.afterQueued(channel.rest);
    channel.drain.tryBatch();
    if (channel.drain.isFollowingBurst()) {
      emptyNaps = 0;
    } else {
      ring.bell.sleepUnless(hasWork);
    }
  }

  private boolean isUrgent() {
    return ring.depth() >= ring.bell.stride()
        || channel.drain.wasCutShort()
        || !ring.annex.isEmpty()
        || !channel.waiters.isEmpty()
        || channel.isClosed();
  }

  private boolean hasWork() {
    return !ring.isEmpty() || isUrgent();
  }
}
