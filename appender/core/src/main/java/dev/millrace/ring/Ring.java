package dev.millrace.ring;

import com.lmax.disruptor.BusySpinWaitStrategy;
import com.lmax.disruptor.InsufficientCapacityException;
import com.lmax.disruptor.MultiProducerSequencer;
import com.lmax.disruptor.Sequence;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The bounded store. Nothing here waits.
 *
 * <p>Disruptor wants a power of two, so the gate that it checks trails the drain by the slots that
 * must stay unused; that holds any capacity exactly. Capacity beyond the slots lies in the {@link
 * Annex}, so a resize only changes numbers, and a large buffer costs memory only while it is used.
 */
public final class Ring<S extends Slot<S>> {
  public static final long FULL = -1;

  static final int MIN_SLOTS = 1024;
  private static final int MAX_SLOTS = 65_536;

  final Doorbell bell = new Doorbell();
  final Annex<S> annex;

  /**
   * Indexed by a sequence's low bits. A claimant looks its slot up by itself, as a call could
   * overflow the stack and leave the claim open for good. The drain may replace an element that it
   * owns; the release hands the new one over.
   */
  public final S[] slots;

  private final Supplier<S> newSlot;
  private final Renewal renewal;
  private final MultiProducerSequencer sequencer;
  private final Sequence gate = new Sequence();
  private final AtomicLong chargedBytes = new AtomicLong();

  /** The last sequence written and cleared. The drain writes it under the gate's lock. */
  private volatile long released;

  /** Written by a resize, under the gate's lock. */
  private volatile Limits limits;

  /** Derived from {@link #limits} and written with it. */
  private volatile int lightWeight;

  /** Written by the drain. Depth only falls at a release, so it is sampled just before. */
  private volatile int peakDepth;

  /** Written by the drain, at each release. A hint. */
  private volatile boolean behind;

  Ring(Limits limits, IntFunction<S[]> newArray, Supplier<S> newSlot) {
    int wanted = Math.max(MIN_SLOTS, Math.min(MAX_SLOTS, limits.capacity()));
    slots = newArray.apply(Integer.highestOneBit(2 * wanted - 1));
    Arrays.setAll(slots, index -> newSlot.get());
    this.newSlot = newSlot;
    renewal = new Renewal(slots.length);
    // The doorbell does the waiting; this strategy is the one whose signal costs nothing.
    sequencer = new MultiProducerSequencer(slots.length, new BusySpinWaitStrategy());
    // Disruptor does not look at the gate during its first lap, so that lap is skipped.
    released = slots.length - 1L;
    sequencer.claim(released);
    sequencer.addGatingSequences(gate);
    annex = new Annex<>(this::claimed);
    this.limits = limits;
    resize(limits);
  }

  /** Whether an event of this weight may use {@link #tryClaim}. */
  public boolean isLight(int weight) {
    return weight <= lightWeight;
  }

  /**
   * Claims a slot, or returns {@link #FULL}. An open claim holds up all later ones, so the claimant
   * runs no foreign code before it either publishes or marks the slot abandoned.
   */
  public long tryClaim() {
    try {
      return sequencer.tryNext();
    } catch (InsufficientCapacityException full) {
      return FULL;
    }
  }

  S slot(long sequence) {
    return slots[indexOf(sequence)];
  }

  private int indexOf(long sequence) {
    return (int) sequence & (slots.length - 1);
  }

  /** Shows the writer those of the slots up to {@code last} that lie side by side. */
  int offerAlike(Writer<S> writer, long first, long last) {
    int from = indexOf(first);
    return writer.acceptAlike(slots, from, (int) Math.min(slots.length, from + last - first + 1));
  }

  public void publish(long sequence) {
    sequencer.publish(sequence);
  }

  /** Follows each {@link #publish}. */
  public void announce(long sequence) {
    bell.published(sequence);
  }

  /**
   * Queues the event if there is room. {@code onAdmission} runs once its place is certain and
   * before the drain can see it.
   */
  public boolean tryOffer(S event, Room room, Consumer<S> onAdmission) {
    Limits current = limits;
    event.charged = !isLight(event.weight);
    if (event.charged && !tryCharge(event.weight, current.bytes(room))) {
      return false;
    }
    boolean queued = false;
    try {
      queued = tryFillSlot(event, onAdmission) || tryAnnex(event, current, room, onAdmission);
      return queued;
    } finally {
      if (!queued) {
        refund(event);
      }
    }
  }

  private boolean tryFillSlot(S event, Consumer<S> onAdmission) {
    long sequence = tryClaim();
    if (sequence == FULL) {
      return false;
    }
    S slot = slots[(int) sequence & (slots.length - 1)];
    try {
      onAdmission.accept(event);
      slot.copyFrom(event);
      slot.weight = event.weight;
      slot.charged = event.charged;
      publish(sequence);
    } catch (Throwable failure) {
      slot.abandoned = true;
      throw failure;
    }
    announce(sequence);
    return true;
  }

  /** Even a light event is charged here: reserves and loans may hold many ringfuls of them. */
  private boolean tryAnnex(S event, Limits current, Room room, Consumer<S> onAdmission) {
    long limit = current.events(room) - usableSlots(current);
    boolean queued = false;
    if (annex.events() < limit) {
      event.charged = event.charged || tryCharge(event.weight, current.bytes(room));
      queued = event.charged && annex.tryAdd(event, limit, onAdmission);
    }
    bell.ring();
    return queued;
  }

  /** An event larger than the whole budget passes when it would be the only one charged. */
  private boolean tryCharge(int weight, long budget) {
    for (long used = chargedBytes.get(); ; used = chargedBytes.get()) {
      if (used > 0 && used + weight > budget) {
        bell.ring();
        return false;
      }
      if (chargedBytes.compareAndSet(used, used + weight)) {
        return true;
      }
    }
  }

  /** What is queued stays, so a ring that shrinks holds its new capacity once that has drained. */
  void resize(Limits next) {
    synchronized (gate) {
      limits = next;
      lightWeight = next.lightWeight();
      bell.fitTo(usableSlots(next));
      moveGate();
      // Asking for the impossible makes Disruptor forget its cached, perhaps wider, gate. A
      // sender racing with this may put it back, which lets in one last ringful of the old size.
      sequencer.hasAvailableCapacity(slots.length + 1);
    }
  }

  void notePeak() {
    peakDepth = peakDepth();
  }

  /** Clears the slots up to {@code last} and hands them back to the senders. */
  void release(long last) {
    notePeak();
    for (long sequence = released + 1; sequence <= last; sequence++) {
      S slot = slot(sequence);
      refund(slot);
      slot.charged = false;
      if (slot.abandoned) {
        slot.abandoned = false;
      }
      slot.clear();
    }
    if (renewal.isDue((int) (last - released))) {
      renew(released + 1, last);
    }
    synchronized (gate) {
      released = last;
      moveGate();
    }
    behind = depth() > capacity() / 3;
  }

  private void renew(long first, long last) {
    try {
      for (long sequence = first; sequence <= last; sequence++) {
        slots[indexOf(sequence)] = newSlot.get();
      }
    } catch (OutOfMemoryError noRoom) {
      // The old slots serve as well, only more slowly.
    }
  }

  void refund(S event) {
    if (event.charged) {
      chargedBytes.addAndGet(-event.weight);
    }
  }

  private void moveGate() {
    gate.setVolatile(released - (slots.length - usableSlots(limits)));
  }

  private int usableSlots(Limits of) {
    return Math.min(of.capacity(), slots.length);
  }

  public int capacity() {
    return limits.capacity();
  }

  /**
   * The last sequence claimed. Sleeping, closing and retiring each set a flag and then read this.
   * Disruptor's read only acquires, so without the fence it could pass that write.
   */
  long claimed() {
    VarHandle.fullFence();
    return sequencer.getCursor();
  }

  long released() {
    return released;
  }

  /** The end of the unbroken run of published slots from {@code first}, at most {@code last}. */
  long published(long first, long last) {
    return sequencer.getHighestPublishedSequence(first, last);
  }

  boolean isEmpty() {
    return claimed() == released && annex.isEmpty();
  }

  /** Whether the latest batch of slots left the ring more than a third full. */
  public boolean isBehind() {
    return behind;
  }

  /** Events accepted and not yet written. */
  public int depth() {
    // The cursor is read first, so a race makes the answer too low rather than impossibly high.
    return (int) Math.max(0, claimed() - released) + annex.events();
  }

  public int peakDepth() {
    return Math.max(peakDepth, depth());
  }

  /** An estimate: it reads slots that their owners may be changing. */
  public long queuedBytes() {
    long bytes = chargedBytes.get();
    for (long last = claimed(), sequence = released + 1; sequence <= last; sequence++) {
      S slot = slot(sequence);
      bytes += slot.charged ? 0 : slot.weight;
    }
    return bytes;
  }

  /** The next event to be written, for a glance only: its owner may be changing it. */
  public @Nullable S oldest() {
    long next = released + 1;
    S annexed = annex.oldestBefore(next);
    if (annexed != null) {
      return annexed;
    }
    return sequencer.isAvailable(next) ? slot(next) : null;
  }
}
