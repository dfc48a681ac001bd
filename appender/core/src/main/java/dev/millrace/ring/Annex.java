package dev.millrace.ring;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What is queued outside the slots: events beyond their number, and tasks such as a flush, which
 * must never be refused. It takes no lock, as threads that were promised no blocking come here.
 *
 * <p>Each entry is stamped with the last sequence claimed in the ring, and is drained after that
 * sequence. A thread's earlier slots are at or before the stamp. Its later ones are claimed once
 * the entry is queued, and so lie past its stamp and those of all entries ahead of it. So its order
 * holds across both, even where racing threads queue their stamps out of order.
 */
final class Annex<S> {
  /** Either an event or a task. */
  record Entry<S>(long after, @Nullable S event, @Nullable Task task) {}

  static final class Task {
    final Runnable work;
    final CompletableFuture<Void> done = new CompletableFuture<>();
    private final long after;
    private final long addedBefore;

    /** Written by the drain, before it runs the work. */
    private volatile boolean taken;

    private Task(Runnable work, long after, long addedBefore) {
      this.work = work;
      this.after = after;
      this.addedBefore = addedBefore;
    }
  }

  private final LongSupplier cursor;
  private final Queue<Entry<S>> entries = new ConcurrentLinkedQueue<>();

  /** Counts an event from before it is queued until it is written, not just until it is taken. */
  private final AtomicInteger events = new AtomicInteger();

  /** Like {@link #events}, but with the tasks. */
  private final AtomicInteger unfinished = new AtomicInteger();

  /** Every entry ever, counted once it is queued and before its sender returns. */
  private final AtomicLong added = new AtomicLong();

  /** Written by any sender, once the task is counted in {@link #added}. It may be an older one. */
  private volatile @Nullable Task latestTask;

  /** Written by the drain. The oldest event that has been taken and is not yet written. */
  private volatile @Nullable S firstTaken;

  Annex(LongSupplier cursor) {
    this.cursor = cursor;
  }

  boolean tryAdd(S event, long limit, Consumer<S> onAdmission) {
    int held;
    do {
      held = events.get();
      if (held >= limit) {
        return false;
      }
    } while (!events.compareAndSet(held, held + 1));
    try {
      onAdmission.accept(event);
      enqueue(new Entry<>(cursor.getAsLong(), event, null));
      return true;
    } catch (Throwable failure) {
      events.decrementAndGet();
      throw failure;
    }
  }

  /**
   * The same work queued twice with nothing between is run once, so a stuck ring stays bounded. If
   * that task is all that was counted since it was made, every returned call is ahead of it.
   */
  CompletableFuture<Void> add(Runnable work) {
    long after = cursor.getAsLong();
    Task task = latestTask;
    long count = added.get();
    if (task == null
        || task.work != work
        || task.after != after
        || task.addedBefore + 1 != count
        || task.taken) {
      task = new Task(work, after, count);
      enqueue(new Entry<>(after, null, task));
      latestTask = task;
    }
    return task.done;
  }

  private void enqueue(Entry<S> entry) {
    unfinished.incrementAndGet();
    try {
      entries.add(entry);
    } catch (Throwable failure) {
      unfinished.decrementAndGet();
      throw failure;
    }
    added.incrementAndGet();
  }

  /** Null also while the only entry is counted and not yet queued. */
  @Nullable Entry<S> peek() {
    return entries.peek();
  }

  void removeFirst() {
    Entry<S> first = entries.element();
    Task task = first.task();
    if (task != null) {
      task.taken = true;
      // Letting go of its work. A newer task that this displaces only loses its sharing.
      if (latestTask == task) {
        latestTask = null;
      }
    } else if (firstTaken == null) {
      firstTaken = first.event();
    }
    entries.remove();
  }

  /** The oldest unwritten event here, if it comes before the slot {@code next}. */
  @Nullable S oldestBefore(long next) {
    Entry<S> first = entries.peek();
    S taken = firstTaken;
    return taken == null && first != null && first.after() < next ? first.event() : taken;
  }

  void finished(int eventCount, int taskCount) {
    firstTaken = null;
    events.addAndGet(-eventCount);
    unfinished.addAndGet(-eventCount - taskCount);
  }

  int events() {
    return events.get();
  }

  boolean isEmpty() {
    return unfinished.get() == 0;
  }
}
