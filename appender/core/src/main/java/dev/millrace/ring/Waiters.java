package dev.millrace.ring;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Senders that wait for room, oldest first.
 *
 * <p>After each batch the drain queues the oldest waiter's event for it, so it competes with
 * senders that never wait without having to wake first, and only one thread is woken a batch. No
 * waiter depends on another being scheduled, as it would in a lock's queue; that is what keeps
 * pinned virtual threads from deadlocking on ones that have no carrier.
 */
final class Waiters {
  static final class Waiter {
    private final Thread thread = Thread.currentThread();
    private final long since = System.nanoTime();
    private final Predicate<Room> offer;
    private final Room room;

    /** Written under the lock of {@link Waiters}, by whichever thread queued the event. */
    private volatile boolean admitted;

    Waiter(Predicate<Room> offer, Room room) {
      this.offer = offer;
      this.room = room;
    }

    boolean isAdmitted() {
      return admitted;
    }
  }

  private final SpinLock lock = new SpinLock();
  private final Set<Waiter> line = new LinkedHashSet<>();

  /** Written under the lock. */
  private volatile int count;

  void join(Waiter waiter) {
    Thread outer = lock.lock();
    try {
      line.add(waiter);
      count = line.size();
    } finally {
      lock.holder = outer;
    }
  }

  /** After this nobody else offers the waiter's event, so {@code isAdmitted} is final. */
  void leave(Waiter waiter) {
    Thread outer = lock.lock();
    try {
      line.remove(waiter);
      count = line.size();
    } finally {
      lock.holder = outer;
    }
  }

  /** Offers the waiter's event unless that has already succeeded; the lock makes it once only. */
  boolean tryAdmit(Waiter waiter, Room room) {
    Thread outer = lock.lock();
    try {
      if (!waiter.admitted && waiter.offer.test(room)) {
        waiter.admitted = true;
        leave(waiter);
      }
      return waiter.admitted;
    } finally {
      lock.holder = outer;
    }
  }

  boolean isFirst(Waiter waiter) {
    Thread outer = lock.lock();
    try {
      return first() == waiter;
    } finally {
      lock.holder = outer;
    }
  }

  /** How long the oldest has waited. Zero only if nobody waits. */
  long longestWaitNanos() {
    if (isEmpty()) {
      return 0;
    }
    Thread outer = lock.lock();
    try {
      Waiter first = first();
      return first == null ? 0 : Math.max(1, System.nanoTime() - first.since);
    } finally {
      lock.holder = outer;
    }
  }

  private @Nullable Waiter first() {
    return line.isEmpty() ? null : line.iterator().next();
  }

  void wakeAll() {
    Thread outer = lock.lock();
    try {
      line.forEach(waiter -> LockSupport.unpark(waiter.thread));
    } finally {
      lock.holder = outer;
    }
  }

  boolean admitFirst() {
    if (isEmpty()) {
      return false;
    }
    Waiter first;
    Thread outer = lock.lock();
    try {
      first = first();
      if (first == null || !tryAdmit(first, first.room)) {
        return false;
      }
    } finally {
      lock.holder = outer;
    }
    LockSupport.unpark(first.thread);
    return true;
  }

  boolean isEmpty() {
    return count == 0;
  }
}
