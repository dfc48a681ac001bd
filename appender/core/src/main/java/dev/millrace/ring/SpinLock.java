package dev.millrace.ring;

import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The lock for all that callers share. It is reentrant, and its holder must never block.
 *
 * <p>A monitor or a queued lock wakes one chosen successor. If that is a virtual thread, and every
 * carrier is pinned by another that waits for the same lock, nobody ever runs again. Here each
 * waiter looks for itself, and a virtual thread keeps its carrier, as it may hold an outer lock.
 */
public final class SpinLock {
  private static final int SPINS_BEFORE_PAUSE = 32;
  private static final long PAUSE_NANOS = 20_000;

  private static final AtomicReferenceFieldUpdater<SpinLock, @Nullable Thread> HOLDER =
      AtomicReferenceFieldUpdater.newUpdater(SpinLock.class, Thread.class, "holder");

  /**
   * The holder unlocks by putting back what {@link #lock} returned. It is a bare field because a
   * stack that has just overflowed may have no room for a call.
   */
  public volatile @Nullable Thread holder;

  /** Returns the holder until now: this thread if it is reentering, and otherwise null. */
  public @Nullable Thread lock() {
    Thread self = Thread.currentThread();
    if (holder == self) {
      return self;
    }
    for (int tries = 1; holder != null || !HOLDER.compareAndSet(this, null, self); tries++) {
      if (tries % SPINS_BEFORE_PAUSE != 0 || isVirtual(self)) {
        Thread.onSpinWait();
      } else {
        pause();
      }
    }
    return null;
  }

  /** The holder has probably lost its core. */
  private static void pause() {
    boolean interrupted = Thread.interrupted();
    LockSupport.parkNanos(PAUSE_NANOS);
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** {@code Thread.isVirtual} is newer than Java 17. */
  static boolean isVirtual(Thread thread) {
    return thread.getClass().getName().equals("java.lang.VirtualThread");
  }
}
