package dev.millrace.ring;

import java.util.ArrayDeque;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What is queued outside the slots: events beyond their number, and tasks such as a flush, which
 * must never be refused.
 *
 * <p>Each entry is stamped, under the lock, with the last sequence claimed in the ring, and is
 * drained right after that sequence. A thread's earlier slots are at or before the stamp and its
 * later ones after it, so its order holds across both.
 */
@SuppressWarnings("NonAtomicVolatileUpdate") // They are made under the lock.
final class Annex<S> {
  /** Either an event or a task. */
  record Entry<S>(long after, @Nullable S event, @Nullable Task task) {}

  record Task(Runnable work, CompletableFuture<Void> done) {}

  private final SpinLock lock = new SpinLock();
  private final LongSupplier cursor;

  /** Guarded by the lock. */
  private ArrayDeque<Entry<S>> entries = new ArrayDeque<>();

  /** Written under the lock. Counts an event until it is written, not just until it is taken. */
  private volatile int events;

  /** Written under the lock. Like {@link #events}, but with the tasks. */
  private volatile int unfinished;

  /** Guarded by the lock. The oldest event that has been taken and is not yet written. */
  private @Nullable S firstTaken;

  Annex(LongSupplier cursor) {
    this.cursor = cursor;
  }

  boolean tryAdd(S event, Room room, long limit, Consumer<S> onAdmission) {
    // Only capacity beyond the slots brings whole floods here, and those must make way.
    lock.lock(room == Room.ORDINARY);
    try {
      if (events >= limit) {
        return false;
      }
      onAdmission.accept(event);
      entries.add(new Entry<>(cursor.getAsLong(), event, null));
      events++;
      unfinished++;
      return true;
    } finally {
      lock.unlock();
    }
  }

  /** The same work queued twice with nothing between is run once, so a stuck ring stays bounded. */
  CompletableFuture<Void> add(Runnable work) {
    lock.lock(false);
    try {
      long after = cursor.getAsLong();
      Entry<S> last = entries.peekLast();
      Task task = last != null && last.after() == after ? last.task() : null;
      if (task == null || task.work() != work) {
        task = new Task(work, new CompletableFuture<>());
        entries.add(new Entry<>(after, null, task));
        unfinished++;
      }
      return task.done();
    } finally {
      lock.unlock();
    }
  }

  @Nullable Entry<S> peek() {
    if (isEmpty()) {
      return null;
    }
    lock.lock();
    try {
      return entries.peek();
    } finally {
      lock.unlock();
    }
  }

  void removeFirst() {
    lock.lock();
    try {
      S event = entries.remove().event();
      firstTaken = firstTaken == null ? event : firstTaken;
    } finally {
      lock.unlock();
    }
  }

  /** The oldest unwritten event here, if it comes before the slot {@code next}. */
  @Nullable S oldestBefore(long next) {
    lock.lock();
    try {
      Entry<S> first = entries.peek();
      return firstTaken == null && first != null && first.after() < next
          ? first.event()
          : firstTaken;
    } finally {
      lock.unlock();
    }
  }

  void finished(int eventCount, int taskCount) {
    lock.lock();
    try {
      firstTaken = null;
      events -= eventCount;
      unfinished -= eventCount + taskCount;
      if (unfinished == 0 && eventCount > 0) {
        // A deque never gives back the array that a burst made it grow.
        entries = new ArrayDeque<>();
      }
    } finally {
      lock.unlock();
    }
  }

  int events() {
    return events;
  }

  boolean isEmpty() {
    return unfinished == 0;
  }
}
