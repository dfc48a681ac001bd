package dev.millrace.ring;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A ring with its consumer, and every way of waiting on the two.
 *
 * <p>Closing loses nothing. {@link #close} sets {@code closed} and then queues the consumer's
 * dismissal; a sender queues its event or task and then reads {@code closed}. So either it is ahead
 * of the dismissal, or the sender sees the flag and does the draining itself while it waits.
 */
public final class Channel<S extends Slot<S>> {
  public static final long FOREVER = Long.MAX_VALUE;

  /** Room for the lines of callers that all wait for their own write. */
  public static final int UNBUFFERED_CAPACITY = Ring.MIN_SLOTS;

  private static final long MAX_PARK_NANOS = 1_000_000_000;
  private static final long HELPING_PARK_NANOS = 1_000_000;
  private static final int HELPING_TRIES = 64;

  final Waiters waiters = new Waiters();
  final Loans loans;
  final Drain<S> drain;

  private final Ring<S> ring;
  private final Pulse pulse;
  private final Books books;
  private final Runnable settle;
  private final Runnable flush;
  final Runnable rest;
  private final ConsumerThread consumer;

  /** Written once, by {@link #close}. */
  private volatile boolean closed;

  /** Written once, at a close or at the JVM's exit: a stalled writer is no longer waited for. */
  private volatile boolean impatient;

  public Channel(
      String threadName,
      Limits limits,
      IntFunction<S[]> newArray,
      Supplier<S> newSlot,
      Writer<S> writer,
      Pulse pulse,
      Books books,
      Bursts bursts) {
    this.ring = new Ring<>(limits, newArray, newSlot);
    this.pulse = pulse;
    this.books = books;
    this.settle = writer::settle;
    this.flush =
        () -> {
          writer.settle();
          writer.forget();
        };
    this.rest =
        () -> {
          flush.run();
          writer.rest();
        };
    this.loans = new Loans(pulse);
    this.drain = new Drain<>(ring, writer, pulse, bursts, waiters);
    this.consumer = new ConsumerThread(threadName, this);
  }

  public void start() {
    consumer.start();
  }

  public Ring<S> ring() {
    return ring;
  }

  public void resize(Limits limits) {
    ring.resize(limits);
    while (waiters.admitFirst()) {
      ring.bell.ring();
    }
  }

  /** Waits until {@code offer} succeeds, for at most {@code maxWaitNanos}. */
  public boolean awaitRoom(Predicate<Room> offer, Room room, int weight, long maxWaitNanos) {
    Waiters.Waiter waiter = new Waiters.Waiter(offer, room);
    books.callerBlocked();
    try (Parking parking = new Parking()) {
      waiters.join(waiter);
      try {
        ring.bell.ring();
        while (!waiter.isAdmitted()) {
          long left = maxWaitNanos - parking.elapsed();
          if (left <= 0 || (impatient && pulse.isStalled())) {
            break;
          }
          if (maxWaitNanos == FOREVER && loans.tryBorrow(weight)) {
            // A helper that finds even the loans used up would wait for ever.
            if (waiters.tryAdmit(waiter, Room.LOAN) || (pulse.isStalled() && loans.isHelper())) {
              break;
            }
          }
          if (!(closed && drain.tryBatch())) {
            parking.park(Math.min(left, Math.min(parkSlice(), loans.nanosUntilNextLook())));
            // Bytes are left to add up for the oldest waiter, which may need all of them.
            if (ring.isLight(weight) || waiters.isFirst(waiter)) {
              waiters.tryAdmit(waiter, room);
            }
          }
        }
      } finally {
        waiters.leave(waiter);
      }
    } finally {
      books.callerUnblocked();
    }
    if (maxWaitNanos == FOREVER) {
      makeWayForConsumer();
    }
    return waiter.isAdmitted();
  }

  /**
   * In a crowd, Linux often wakes a waiter on the consumer's core while another stands idle. One
   * yield gives the consumer its core back, and the scheduler time to move the waiter.
   */
  @SuppressWarnings("ThreadPriorityCheck")
  private void makeWayForConsumer() {
    if (ring.isBehind() && !waiters.isEmpty() && !isOnVirtualThread()) {
      Thread.yield();
    }
  }

  /**
   * Waits until everything queued so far is written. A caller that {@code helps} does the writing
   * itself when nobody else is, which saves two thread switches and lets callers share a write.
   */
  @SuppressWarnings("ThreadPriorityCheck") // The yield lets the thread that is writing finish.
  public boolean awaitWritten(long maxWaitNanos, boolean helps) {
    if (pulse.isDrainer()) {
      return false;
    }
    long mine = ring.claimed();
    for (int tries = helps && !isOnVirtualThread() ? HELPING_TRIES : 0; tries > 0; tries--) {
      if (ring.released() >= mine && ring.annex.isEmpty()) {
        return true;
      }
      if (!drain.tryBatch()) {
        Thread.yield();
      }
    }
    // On a closed channel no lull will follow, in which to let go of what was logged.
    return await(afterQueued(closed ? flush : settle), maxWaitNanos, this::mayBeDeadlocked);
  }

  /** One that lost its carrier while draining might never get it back from pinned waiters. */
  private static boolean isOnVirtualThread() {
    return SpinLock.isVirtual(Thread.currentThread());
  }

  /** The appender may be waiting for the very thread that waits for it. */
  private boolean mayBeDeadlocked() {
    return pulse.isStalled()
        ? impatient || pulse.isInForeignCode()
        : loans.isStartedByWriter() && pulse.isInForeignCode();
  }

  /**
   * Waits for everything queued so far, and then for what the writer logged while writing that, for
   * as long as it makes progress.
   */
  public boolean drainWhileMoving() {
    return !pulse.isDrainer()
        && await(flush(), FOREVER, pulse::isStalled)
        && await(flush(), FOREVER, pulse::isStalled);
  }

  private boolean await(CompletableFuture<Void> task, long maxNanos, BooleanSupplier giveUp) {
    Thread self = Thread.currentThread();
    try (Parking parking = new Parking()) {
      if (maxNanos > 0) {
        var unused = task.thenRun(() -> LockSupport.unpark(self));
      }
      while (!task.isDone()) {
        long left = maxNanos - parking.elapsed();
        if (left <= 0 || giveUp.getAsBoolean()) {
          return false;
        }
        if (!(closed && drain.tryBatch())) {
          parking.park(Math.min(left, parkSlice()));
        }
      }
      return true;
    }
  }

  /** Waiters are woken; they look up by themselves only to notice a stall or a close. */
  private long parkSlice() {
    long untilStall = pulse.stallNanos() - pulse.nanosWithoutProgress();
    return closed
        ? HELPING_PARK_NANOS
        : Math.min(MAX_PARK_NANOS, untilStall > 0 ? untilStall : pulse.stallNanos());
  }

  /** Completes, on the draining thread, once everything queued so far is written. */
  public CompletableFuture<Void> flush() {
    return afterQueued(flush);
  }

  /**
   * Runs {@code work} on the draining thread, after everything queued so far and before the rest.
   * On a closed channel, which may have no consumer, the caller sees to that before it returns.
   */
  public CompletableFuture<Void> afterQueued(Runnable work) {
    CompletableFuture<Void> done = ring.annex.add(work);
    ring.bell.ring();
    if (closed && !pulse.isDrainer()) {
      await(done, FOREVER, this::mayBeDeadlocked);
    }
    return done;
  }

  /** Cuts the consumer's nap short. */
  public void hurry() {
    ring.bell.ring();
  }

  public void stopWaitingOnStalls() {
    impatient = true;
  }

  public boolean isClosed() {
    return closed;
  }

  /** Whether a consumer is there to reach what is queued now. */
  public boolean isRunning() {
    return !closed && consumer.isAlive();
  }

  /** Lets the consumer finish what is queued and end. Returns false if it is stalled instead. */
  public boolean close() {
    impatient = true;
    closed = true;
    // In two steps, so that what the writer logs on the way is written too.
    var unused = ring.annex.add(this::queueDismissal);
    ring.bell.ring();
    waiters.wakeAll();
    try (Parking parking = new Parking()) {
      while (consumer.isAlive() && !pulse.isStalled() && !pulse.isDrainer()) {
        parking.park(HELPING_PARK_NANOS / 4);
      }
    }
    return !consumer.isAlive();
  }

  private void queueDismissal() {
    var unused = ring.annex.add(this::dismiss);
  }

  private void dismiss() {
    consumer.dismiss();
    flush.run();
  }
}
