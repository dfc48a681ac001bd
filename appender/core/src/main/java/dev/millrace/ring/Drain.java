package dev.millrace.ring;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Moves one batch from the ring to the writer. The consumer thread does this all day; a caller that
 * must see its line written does it too. {@link Pulse} lets in one of them at a time.
 *
 * <p>Slots are released only after the commit, so a crash loses no more than the ring's depth.
 */
final class Drain<S extends Slot<S>> {
  private static final int MAX_BATCH = 8192;

  private final Ring<S> ring;
  private final Writer<S> writer;
  private final Pulse pulse;
  private final Bursts bursts;
  private final Waiters waiters;
  private final List<S> fromAnnex = new ArrayList<>();
  private final BooleanSupplier step = this::step;

  /** The drainer's own: the end of the run known to be published. */
  private long published;

  /** The drainer's own. One whose stack overflows as it finishes this leaves it to the next. */
  private Annex.@Nullable Task unfinished;

  /** Written by the drainer. */
  private volatile boolean cutShort;

  Drain(Ring<S> ring, Writer<S> writer, Pulse pulse, Bursts bursts, Waiters waiters) {
    this.bursts = bursts;
    this.ring = ring;
    this.writer = writer;
    this.pulse = pulse;
    this.waiters = waiters;
    this.published = ring.released();
  }

  /** Returns false if there was nothing to do, or another thread is doing it. */
  boolean tryBatch() {
    return pulse.tryAsDrainer(step);
  }

  private boolean step() {
    boolean moved = batch();
    // When nothing moved the ring may be empty, and then only a waiter can bring more.
    return waiters.admitFirst() || moved;
  }

  /** Whether the latest batch ended for its size, and not for want of events. */
  boolean wasCutShort() {
    return cutShort;
  }

  /** Whether empty batches are still wanted, to tell the time by. */
  boolean isFollowingBurst() {
    return bursts.isFollowing();
  }

  private boolean batch() {
    finishTask();
    cutShort = false;
    long first = ring.released() + 1;
    published = ring.published(published + 1, Math.min(ring.claimed(), first + MAX_BATCH - 1));
    // Read after the slots: an entry that must precede one of them was added before its publish.
    Annex.Entry<S> entry = ring.annex.peek();
    if (entry != null && entry.after() < first) {
      Annex.Task task = entry.task();
      if (task != null) {
        run(task);
      } else {
        writeAnnex(first);
      }
      return true;
    }
    long last = entry == null ? published : Math.min(published, entry.after());
    if (first > last) {
      observe(0);
      return recoverAbandoned(first);
    }
    long accepted = accept(first, last);
    cutShort = accepted < last || accepted == first + MAX_BATCH - 1;
    writer.commit();
    observe((int) (accepted - first + 1));
    ring.release(accepted);
    return true;
  }

  private void observe(int events) {
    bursts.onBatch(events, ring.depth(), ring.capacity(), waiters.longestWaitNanos());
  }

  private long accept(long first, long last) {
    for (long next = first; next <= last; next++) {
      if (writer.accept(ring.slot(next))) {
        return next;
      }
      next += ring.offerAlike(writer, next + 1, last);
    }
    return last;
  }

  private void writeAnnex(long nextSlot) {
    try {
      acceptAnnex(nextSlot);
      writer.commit();
      observe(fromAnnex.size());
    } finally {
      // These have left the annex, so unlike slots they cannot be tried again.
      ring.notePeak();
      for (int i = 0; i < fromAnnex.size(); i++) {
        ring.refund(fromAnnex.get(i));
      }
      ring.annex.finished(fromAnnex.size());
      fromAnnex.clear();
    }
  }

  private void acceptAnnex(long nextSlot) {
    boolean enough = false;
    while (!enough && fromAnnex.size() < MAX_BATCH) {
      Annex.Entry<S> entry = ring.annex.peek();
      S event = entry == null || entry.after() >= nextSlot ? null : entry.event();
      if (event == null) {
        break;
      }
      fromAnnex.add(event);
      ring.annex.removeFirst();
      enough = writer.accept(event);
    }
  }

  private void run(Annex.Task task) {
    ring.annex.removeFirst();
    unfinished = task;
    try {
      task.work().run();
    } finally {
      finishTask();
    }
  }

  private void finishTask() {
    Annex.Task task = unfinished;
    if (task != null) {
      ring.annex.finished(0);
      task.done().complete(null);
      unfinished = null;
    }
  }

  /** Steps over the slot. Its claimant got the error, and enters the call in the books. */
  private boolean recoverAbandoned(long sequence) {
    S slot = ring.slot(sequence);
    if (sequence > ring.claimed() || !slot.abandoned) {
      return false;
    }
    slot.charged = false;
    published = sequence;
    ring.release(sequence);
    return true;
  }
}
