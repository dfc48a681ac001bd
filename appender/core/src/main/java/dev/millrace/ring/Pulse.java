package dev.millrace.ring;

import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Which thread is draining, and when it last got anywhere. */
public final class Pulse {
  private static final AtomicReferenceFieldUpdater<Pulse, @Nullable Thread> DRAINER =
      AtomicReferenceFieldUpdater.newUpdater(Pulse.class, Thread.class, "drainer");

  /** The drain's lock. Taking and leaving it orders all state that belongs to the drain. */
  private volatile @Nullable Thread drainer;

  /** Written by the drainer; zero between batches. */
  private volatile long lastBeat;

  /** Written by the drainer. */
  private volatile boolean inForeignCode;

  /** Written at each configuration. */
  private volatile long stallNanos;

  public Pulse(long stallNanos) {
    this.stallNanos = stallNanos;
  }

  public void setStallNanos(long nanos) {
    stallNanos = nanos;
  }

  public long stallNanos() {
    return stallNanos;
  }

  /** Takes the step as the drainer. Returns its result, or false if another thread is draining. */
  boolean tryAsDrainer(BooleanSupplier step) {
    if (drainer != null || !DRAINER.compareAndSet(this, null, Thread.currentThread())) {
      return false;
    }
    try {
      beat();
      return step.getAsBoolean();
    } finally {
      // No call here, as it could overflow the stack and leave the drain locked for good.
      lastBeat = 0;
      drainer = null;
    }
  }

  /** Records progress. */
  public void beat() {
    lastBeat = System.nanoTime() | 1;
  }

  /** Marks entry to, or return from, an appender that might wait on a thread that logs. */
  public void inForeignCode(boolean inside) {
    beat();
    inForeignCode = inside;
  }

  boolean isInForeignCode() {
    return inForeignCode;
  }

  long lastBeat() {
    return lastBeat;
  }

  long nanosWithoutProgress() {
    long beat = lastBeat;
    return beat == 0 ? 0 : System.nanoTime() - beat;
  }

  public boolean isStalled() {
    return nanosWithoutProgress() >= stallNanos;
  }

  public boolean isDrainer() {
    return drainer == Thread.currentThread();
  }

  @Nullable Thread drainer() {
    return drainer;
  }
}
