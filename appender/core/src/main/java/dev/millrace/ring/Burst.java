package dev.millrace.ring;

import dev.millrace.config.SizingAdvice;
import org.jspecify.annotations.Nullable;

/**
 * One burst that filled the ring, as an unbounded ring would have lived it. Such a ring would still
 * hold the refused events after this one is empty, so a burst that comes before they could have
 * been written continues this one. And its callers would not have waited, so what they log while
 * they make up for their wait belongs to this burst too. It belongs to the drain.
 */
final class Burst {
  /**
   * Fewer ringfuls than this, from callers that wait, may be one burst that takes long to write.
   */
  private static final int RINGFULS_OF_OVERLOAD = 4;

  private final long overloadedSince;
  private final long inherited;
  private final int startDepth;
  private final int gainedUntilFull;
  private final long drainedUntilFull;

  private long lastOverflow;
  private long lastBatch;
  private long callersLateUntil;
  private boolean backlogLeft;
  private long drained;
  private long refused;
  private long need;
  private long timedEvents;
  private long timedNanos;

  /** The ring has gone from {@code startDepth} to {@code depth} while writing {@code drained}. */
  Burst(@Nullable Burst previous, long now, int startDepth, int depth, long drained) {
    this.inherited = previous == null ? 0 : previous.leftAt(now);
    this.overloadedSince = previous != null && inherited > 0 ? previous.overloadedSince : now;
    this.startDepth = startDepth;
    this.gainedUntilFull = depth - startDepth;
    this.drainedUntilFull = drained;
    this.drained = drained;
    this.callersLateUntil = now;
  }

  /** {@code refusedSoFar} counts from the start of this burst. */
  void overflowed(long now, int depth, long refusedSoFar) {
    lastOverflow = now;
    refused = refusedSoFar;
    need = Math.max(need, inherited + depth + Math.max(1, refused));
  }

  void heldCallersUp(long now, int depth, long nanos) {
    callersLateUntil = now + Math.max(nanos, callersLateUntil - now);
    estimateWithoutWaits(depth);
  }

  boolean areCallersLate(long now) {
    return callersLateUntil - now > 0;
  }

  void count(long now, int events, int depth) {
    if (areCallersLate(now)) {
      estimateWithoutWaits(depth);
    }
    drained += events;
  }

  private void estimateWithoutWaits(int depth) {
    long offered = drained + depth - startDepth + refused;
    long built = SizingAdvice.backlogOfWaitingCallers(offered, gainedUntilFull, drainedUntilFull);
    need = Math.max(need, inherited + startDepth + built);
  }

  void timeWriter(long now, int events, int depth) {
    // Only a batch that followed straight on another shows the writer's speed.
    if (backlogLeft) {
      timedEvents += events;
      timedNanos += now - lastBatch;
    }
    backlogLeft = depth > events;
    lastBatch = now;
  }

  /** The refused events that the writer, at the speed it showed, would not have got to by now. */
  private long leftAt(long now) {
    if (timedNanos <= 0) {
      return 0;
    }
    double written = (double) timedEvents / timedNanos * (now - lastBatch);
    return Math.max(0, inherited + refused - (long) written);
  }

  /** Whether the writer has kept moving for so long, and still not caught up. */
  boolean isOverload(long nanos, int capacity) {
    return lastOverflow - overloadedSince >= nanos
        && (refused > 0 || drained > (long) RINGFULS_OF_OVERLOAD * capacity);
  }

  boolean continuesAnother() {
    return inherited > 0;
  }

  long need() {
    return need;
  }

  long lastOverflow() {
    return lastOverflow;
  }
}
