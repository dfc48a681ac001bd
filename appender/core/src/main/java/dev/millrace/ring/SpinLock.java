package dev.millrace.ring;

import java.util.concurrent.atomic.AtomicReference;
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

  private final AtomicReference<@Nullable Thread> holder = new AtomicReference<>();

  /** The holder's own. */
  private int reentries;

  public void lock() {
    Thread self = Thread.currentThread();
    if (holder.get() == self) {
      reentries++;
      return;
    }
    for (int tries = 1; holder.get() != null || !holder.compareAndSet(null, self); tries++) {
      if (tries % SPINS_BEFORE_PAUSE != 0 || isVirtual(self)) {
        Thread.onSpinWait();
      } else {
        pause();
      }
    }
  }

  /** The holder has probably lost its core. */
  private static void pause() {
    boolean interrupted = Thread.interrupted();
    LockSupport.parkNanos(PAUSE_NANOS);
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  public void unlock() {
    if (reentries > 0) {
      reentries--;
    } else {
      holder.set(null);
    }
  }

  /** {@code Thread.isVirtual} is newer than Java 17. */
  static boolean isVirtual(Thread thread) {
    return thread.getClass().getName().equals("java.lang.VirtualThread");
  }
}
