package dev.millrace.ring;

import dev.millrace.config.SizingAdvice;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Follows each burst that fills the ring, and says what size would have held it. */
public final class Bursts {
  private static final long CALM_NANOS = 10_000_000;
  private static final long ADVICE_INTERVAL_NANOS = 60_000_000_000L;

  private final Books books;
  private final Pulse pulse;
  private final LongSupplier nanoClock;
  private final Consumer<String> advise;

  /** Set by senders, and reset by the drain. */
  private volatile boolean overflowed;

  /** Written by the drain. */
  private volatile long deepestNeed;

  // The rest is the drain's own.
  private boolean inBurst;
  private boolean writerTooSlow;
  private long drained;
  private long drainedUntilFull;
  private long refusedBefore;
  private long need;
  private long firstOverflow;
  private long lastOverflow;
  private long lastAdvice;

  public Bursts(Books books, Pulse pulse, LongSupplier nanoClock, Consumer<String> advise) {
    this.books = books;
    this.pulse = pulse;
    this.nanoClock = nanoClock;
    this.advise = advise;
    this.lastAdvice = nanoClock.getAsLong() - ADVICE_INTERVAL_NANOS;
  }

  public void overflowed() {
    if (!overflowed) {
      overflowed = true;
    }
  }

  public int recommendedSize(int peakDepth) {
    return SizingAdvice.recommend(Math.max(peakDepth, deepestNeed));
  }

  /** Called for each batch, empty ones too, with the depth before its events are released. */
  void onBatch(int events, int depth, int capacity, boolean sendersWaiting) {
    // A ring that refuses while far from full is short of bytes or journal, not of slots.
    if ((overflowed || sendersWaiting) && depth > capacity / 2) {
      overflowed = false;
      extend(depth, capacity);
    } else if (depth - events <= capacity / 4
        && (!inBurst || nanoClock.getAsLong() - lastOverflow >= CALM_NANOS)) {
      end(capacity);
      return;
    }
    drained += events;
  }

  private void extend(int depth, int capacity) {
    lastOverflow = nanoClock.getAsLong();
    if (!inBurst) {
      inBurst = true;
      firstOverflow = lastOverflow;
      drainedUntilFull = drained;
    }
    long refused = books.refused() - refusedBefore;
    need = SizingAdvice.depthNeeded(capacity, drained + depth, refused, drainedUntilFull);
    // Long, and with many ringfuls written meanwhile: neither a burst nor a stall.
    writerTooSlow |= lastOverflow - firstOverflow >= pulse.stallNanos() && drained > 4L * capacity;
    if (writerTooSlow) {
      say(
          "keeps overflowing because its writer is slower than the service. No bufferSize will"
              + " help: log less, or use a faster appender.");
    } else if (need > deepestNeed) {
      deepestNeed = need;
    }
  }

  private void end(int capacity) {
    if (inBurst) {
      if (!writerTooSlow) {
        say(
            "overflowed at bufferSize="
                + capacity
                + " in a burst that needed room for about "
                + need
                + " events. Recommended: bufferSize="
                + SizingAdvice.recommend(deepestNeed)
                + ".");
      }
      refusedBefore = books.refused();
      overflowed = false;
      inBurst = false;
      writerTooSlow = false;
    } else if (overflowed) {
      refusedBefore = books.refused();
      overflowed = false;
    }
    drained = 0;
  }

  private void say(String advice) {
    long now = nanoClock.getAsLong();
    if (now - lastAdvice >= ADVICE_INTERVAL_NANOS) {
      lastAdvice = now;
      advise.accept(advice);
    }
  }
}
