package dev.millrace.ring;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * How the consumer rests and is woken. Waking a thread costs a caller microseconds, so while
 * traffic flows the consumer only naps, and is woken early just once in a quarter of a ring.
 *
 * <p>No wake-up is lost. The consumer writes {@code state} and then reads whether there is work; a
 * sender makes its work visible (the claim's compare-and-set, or a volatile write) and then reads
 * {@code state}. Neither read can pass the write before it (see {@link Ring#claimed}), so one side
 * sees the other.
 */
final class Doorbell {
  private static final int AWAKE = 0;
  private static final int NAPPING = 1;
  private static final int ASLEEP = 2;

  private static final long NAP_NANOS = 2_000_000;

  /** Written by the consumer, and by a sender that unparks it. */
  private volatile int state = AWAKE;

  /** Written by whoever resizes the ring. One less than a power of two. */
  private volatile int strideMask;

  /** Written once by the consumer, before it first rests. */
  private volatile @Nullable Thread consumer;

  void attach(Thread thread) {
    consumer = thread;
  }

  void fitTo(int slots) {
    strideMask = Integer.highestOneBit(Math.max(1, slots / 4)) - 1;
  }

  /** The backlog at which the consumer should not be napping. */
  int stride() {
    return strideMask + 1;
  }

  void published(long sequence) {
    int seen = state;
    if (seen != AWAKE && (seen == ASLEEP || (sequence & strideMask) == 0)) {
      ring();
    }
  }

  void ring() {
    if (state != AWAKE) {
      state = AWAKE;
      try {
        LockSupport.unpark(consumer);
      } catch (StackOverflowError noRoomToCall) {
        // Left at AWAKE, the state would tell every later sender that there is nobody to wake.
        state = ASLEEP;
      }
    }
  }

  void napUnless(BooleanSupplier urgent) {
    state = NAPPING;
    if (!urgent.getAsBoolean()) {
      LockSupport.parkNanos(this, NAP_NANOS);
    }
    state = AWAKE;
  }

  void sleepUnless(BooleanSupplier work) {
    state = ASLEEP;
    if (!work.getAsBoolean()) {
      LockSupport.park(this);
    }
    state = AWAKE;
  }
}
