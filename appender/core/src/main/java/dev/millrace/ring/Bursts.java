package dev.millrace.ring;

import dev.millrace.config.SizingAdvice;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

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

  /** Set by senders, and reset by the drain. */
  private volatile boolean heavyRefused;

  /** Written by the drain. */
  private volatile long deepestNeed;

  /** Written by the drain. Whether the latest overflow was one that no size would have cured. */
  private volatile boolean writerTooSlow;

  /** Written by the drain. Whether {@link #followed} holds any. */
  private volatile boolean following;

  // The rest is the drain's own.
  /** Oldest first: those whose callers are still late, and then the {@link #current} one. */
  private final Deque<Burst> followed = new ArrayDeque<>();

  private @Nullable Burst current;
  private @Nullable Burst previous;
  private int lastDepth;
  private int lastCapacity = Integer.MAX_VALUE;
  private int calmDepth;
  private long drainedSinceCalm;
  private long refusedBefore;
  private long blockedBefore;
  private long needBeforeOverload;
  private long unsaidNeed;
  private long unsaidSince;
  private long lastAdvice;
  private boolean lastAdviceWasTooSlow;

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

  /** Comes before {@link #overflowed}, for an event that counts towards the ring's bytes. */
  public void refusedHeavyEvent() {
    if (!heavyRefused) {
      heavyRefused = true;
    }
  }

  /** An unbuffered ring is a choice of durability, and a slow writer is not cured by size. */
  public int recommendedSize(int bufferSize, int peakDepth) {
    return bufferSize == 0 || writerTooSlow
        ? bufferSize
        : SizingAdvice.recommend(Math.max(peakDepth, deepestNeed));
  }

  public boolean isFollowing() {
    return following;
  }

  /** Called for each batch, empty ones too, with the depth before its events are released. */
  void onBatch(int events, int depth, int capacity, long longestWaitNanos) {
    if (overflowed || longestWaitNanos > 0) {
      boolean heavy = heavyRefused;
      overflowed = false;
      heavyRefused = false;
      // The overflow may have come just after the last batch was seen, or before a resize.
      int deepest = Math.max(depth, lastDepth);
      if (deepest > Math.min(capacity, lastCapacity) / 2) {
        extend(depth, deepest, capacity, longestWaitNanos);
      } else if (current == null) {
        refusedWithSlotsToSpare(deepest, heavy);
      }
    }
    lastDepth = depth;
    lastCapacity = capacity;
    boolean calm = depth - events <= capacity / 4;
    if (following) {
      follow(events, depth, calm && longestWaitNanos == 0);
    }
    calmDepth = calm ? depth - events : calmDepth;
    drainedSinceCalm = calm ? 0 : drainedSinceCalm + events;
  }

  private void extend(int depth, int deepest, int capacity, long longestWaitNanos) {
    long now = nanoClock.getAsLong();
    if (current == null) {
      Burst burst = new Burst(previous, now, calmDepth, deepest, drainedSinceCalm);
      followed.add(burst);
      following = true;
      current = burst;
      needBeforeOverload = burst.continuesAnother() ? needBeforeOverload : deepestNeed;
    }
    current.overflowed(now, deepest, books.refused() - refusedBefore);
    if (longestWaitNanos > 0 || books.blockedNanos() != blockedBefore) {
      // No size is advised for more of a stuck writer than it takes to call it stuck.
      current.heldCallersUp(now, depth, Math.min(longestWaitNanos, pulse.stallNanos()));
    }
    writerTooSlow = current.isOverload(pulse.stallNanos(), capacity);
    // This must not be kept waiting by a recommendation that it overturns.
    if (writerTooSlow && (!lastAdviceWasTooSlow || isAdviceDue())) {
      say(
          "keeps overflowing because its writer is slower than the service. No bufferSize will"
              + " help: log less, or use a faster appender.");
      lastAdviceWasTooSlow = true;
    }
  }

  private void follow(int events, int depth, boolean calm) {
    long now = nanoClock.getAsLong();
    for (Burst burst : followed) {
      burst.count(now, events, depth);
      deepestNeed = writerTooSlow ? needBeforeOverload : Math.max(deepestNeed, burst.need());
    }
    if (current != null && events > 0) {
      current.timeWriter(now, events, depth);
    }
    if (current != null && calm && now - current.lastOverflow() >= CALM_NANOS) {
      previous = current;
      current = null;
      settleAccounts();
    }
    while (!followed.isEmpty() && isFinished(followed.element(), now)) {
      unsaidSince = unsaidNeed == 0 ? now : unsaidSince;
      unsaidNeed = Math.max(unsaidNeed, followed.remove().need());
    }
    // Advice comes once a minute, so it waits a while for a later burst that may need more.
    if (followed.isEmpty() || now - unsaidSince >= pulse.stallNanos()) {
      recommend();
    }
    following = !followed.isEmpty();
  }

  private boolean isFinished(Burst burst, long now) {
    return burst != current && (writerTooSlow || !burst.areCallersLate(now));
  }

  /** For the drain, as logging ends: callers that are late will never make up for it. */
  public void conclude() {
    for (Burst burst : followed) {
      unsaidNeed = burst == current ? unsaidNeed : Math.max(unsaidNeed, burst.need());
    }
    recommend();
  }

  private void recommend() {
    long need = unsaidNeed;
    unsaidNeed = 0;
    if (need > 0 && !writerTooSlow && isAdviceDue()) {
      say(
          "overflowed in a burst that needed room for about "
              + need
              + " events. Recommended: bufferSize="
              + SizingAdvice.recommend(deepestNeed)
              + ".");
    }
  }

  private void refusedWithSlotsToSpare(int depth, boolean heavy) {
    if (heavy && isAdviceDue()) {
      say(
          "was full with only "
              + depth
              + " events queued, so a larger bufferSize will not help. Raise maxBytes, or"
              + " journalSize if it has a journal.");
    }
    settleAccounts();
  }

  private void settleAccounts() {
    refusedBefore = books.refused();
    blockedBefore = books.blockedNanos();
  }

  private boolean isAdviceDue() {
    return nanoClock.getAsLong() - lastAdvice >= ADVICE_INTERVAL_NANOS;
  }

  private void say(String advice) {
    lastAdvice = nanoClock.getAsLong();
    lastAdviceWasTooSlow = false;
    advise.accept(advice);
  }
}
