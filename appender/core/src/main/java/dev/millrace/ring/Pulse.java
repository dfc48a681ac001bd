package dev.millrace.ring;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Which thread is draining, and when it last got anywhere. */
public final class Pulse {
  /** The drain's lock. Taking and leaving it orders all state that belongs to the drain. */
  private final AtomicReference<@Nullable Thread> drainer = new AtomicReference<>();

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

  boolean tryBegin() {
    return drainer.get() == null && drainer.compareAndSet(null, Thread.currentThread());
  }

  void end() {
    lastBeat = 0;
    drainer.set(null);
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
    return drainer.get() == Thread.currentThread();
  }

  @Nullable Thread drainer() {
    return drainer.get();
  }
}
