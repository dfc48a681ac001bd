package dev.millrace.ring;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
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
 *
 * <p>The list is our own because the JDK's make further calls once they have linked a node. A stack
 * that overflows there would report as failed an event that is queued.
 */
final class Annex<S> {
  /** Either an event or a task. */
  record Entry<S>(long after, @Nullable S event, @Nullable Task task) {}

  record Task(Runnable work, CompletableFuture<Void> done) {}

  private static final class Node<S> {
    /** Cleared by the drain as it takes the entry, and so before it runs a task. */
    volatile @Nullable Entry<S> entry;

    /** Set once by a sender. The drain points a node that it has left behind at itself. */
    volatile @Nullable Node<S> next;

    Node(@Nullable Entry<S> entry) {
      this.entry = entry;
    }
  }

  @SuppressWarnings("rawtypes") // A class literal has no type arguments.
  private static final AtomicReferenceFieldUpdater<Node, @Nullable Node> NEXT =
      AtomicReferenceFieldUpdater.newUpdater(Node.class, Node.class, "next");

  private final LongSupplier cursor;

  /** Counts an event from before it is queued until it is written, not just until it is taken. */
  private final AtomicInteger events = new AtomicInteger();

  /** Written by the drain. The node before the first entry. */
  private volatile Node<S> head = new Node<>(null);

  /** Written by any sender. Only a place from which to look for the last node. */
  private volatile Node<S> tail = head;

  /** Written by the drain, before it moves {@link #head}. Something taken is not yet finished. */
  private volatile boolean inHand;

  /** Written by the drain. The oldest event that has been taken and is not yet written. */
  private volatile @Nullable S firstTaken;

  Annex(LongSupplier cursor) {
    this.cursor = cursor;
  }

  /** If this throws, the event is not queued. */
  boolean tryAdd(S event, long limit, Consumer<S> onAdmission) {
    if (!tryCount(1, limit)) {
      return false;
    }
    try {
      onAdmission.accept(event);
      enqueue(new Entry<>(cursor.getAsLong(), event, null));
      return true;
    } catch (Throwable failure) {
      // The call that has just fitted on the stack, where another might not.
      tryCount(-1, Long.MAX_VALUE);
      throw failure;
    }
  }

  private boolean tryCount(int change, long limit) {
    for (int held = events.get(); held < limit; held = events.get()) {
      if (events.compareAndSet(held, held + change)) {
        return true;
      }
    }
    return false;
  }

  /**
   * The same work queued twice with nothing between is run once, so a stuck ring stays bounded:
   * racing threads add a task each at most, and then share the last. That task has not begun, and
   * stands where a new one would.
   */
  CompletableFuture<Void> add(Runnable work) {
    long after = cursor.getAsLong();
    Entry<S> last = last().entry;
    Task task = last != null && last.after() == after ? last.task() : null;
    if (task == null || task.work() != work) {
      task = new Task(work, new CompletableFuture<>());
      enqueue(new Entry<>(after, null, task));
    }
    return task.done();
  }

  private void enqueue(Entry<S> entry) {
    Node<S> node = new Node<>(entry);
    while (!NEXT.compareAndSet(last(), null, node)) {
      Thread.onSpinWait();
    }
    tail = node;
  }

  private Node<S> last() {
    Node<S> node = tail;
    for (Node<S> next = node.next; next != null; next = node.next) {
      node = next == node ? head : next;
    }
    return node;
  }

  /** Exact for the drain. Another thread may get null while an entry is being taken. */
  @Nullable Entry<S> peek() {
    Node<S> first = head.next;
    return first == null ? null : first.entry;
  }

  void removeFirst() {
    Node<S> passed = head;
    Node<S> first = requireNonNull(passed.next);
    if (firstTaken == null) {
      firstTaken = requireNonNull(first.entry).event();
    }
    inHand = true;
    first.entry = null;
    head = first;
    // Or a dead node in the old generation would keep every later one alive.
    passed.next = passed;
  }

  /** The oldest unwritten event here, if it comes before the slot {@code next}. */
  @Nullable S oldestBefore(long next) {
    Entry<S> first = peek();
    S taken = firstTaken;
    return taken == null && first != null && first.after() < next ? first.event() : taken;
  }

  /** Follows the writing or running of all that was taken. */
  void finished(int eventCount) {
    firstTaken = null;
    events.addAndGet(-eventCount);
    inHand = false;
  }

  int events() {
    return events.get();
  }

  /** An entry is in hand before it leaves the list, so reading in this order cannot miss it. */
  boolean isEmpty() {
    return head.next == null && !inHand;
  }
}
