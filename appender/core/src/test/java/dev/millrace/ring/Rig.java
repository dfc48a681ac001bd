package dev.millrace.ring;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A channel and the writer that records its output. Until it is started, the test drains it. */
final class Rig implements Writer<Note>, AutoCloseable {
  static final long PLENTY = 1L << 40;
  static final Duration NO_STALL = Duration.ofMinutes(1);

  final Books books = new Books();
  final Pulse pulse;
  final Channel<Note> channel;
  final Ring<Note> ring;
  final AtomicInteger rests = new AtomicInteger();

  /** Set by the test. Runs on the drain, as a wrapped appender would. */
  volatile IntConsumer appender = id -> {};

  volatile boolean oneAtATime;

  private final List<Integer> staged = new ArrayList<>();
  private final List<Integer> written = Collections.synchronizedList(new ArrayList<>());
  private final CompletableFuture<Void> gate = new CompletableFuture<>();

  Rig(int capacity) {
    this(new Limits(capacity, 0, PLENTY), NO_STALL);
  }

  Rig(Limits limits, Duration stallTimeout) {
    pulse = new Pulse(stallTimeout.toNanos());
    Bursts bursts = new Bursts(books, pulse, System::nanoTime, advice -> {});
    channel = new Channel<>("rig", limits, Note[]::new, Note::new, this, pulse, books, bursts);
    ring = channel.ring();
  }

  Rig started() {
    channel.start();
    return this;
  }

  /** Starts the consumer, and leaves it inside the write of event 0 until {@link #open}. */
  Rig held() {
    AtomicBoolean inside = new AtomicBoolean();
    appender =
        id -> {
          inside.set(true);
          gate.join();
        };
    started().offer(0);
    until(inside::get);
    return this;
  }

  void open() {
    gate.complete(null);
  }

  boolean offer(int id) {
    return offer(id, 1, Room.ORDINARY);
  }

  boolean offer(int id, int weight, Room room) {
    return ring.tryOffer(Note.of(id, weight), room, note -> {});
  }

  /** Offers consecutive ids until one is refused, and returns how many were taken. */
  int fill(int firstId, int weight, Room room) {
    int taken = 0;
    while (offer(firstId + taken, weight, room)) {
      taken++;
    }
    return taken;
  }

  /** Sends as the block policy does. */
  boolean send(int id, int weight) {
    Predicate<Room> offer = room -> offer(id, weight, room);
    boolean queued =
        offer.test(Room.ORDINARY)
            || channel.awaitRoom(offer, Room.ORDINARY, weight, Channel.FOREVER);
    return queued && (!channel.isClosed() || channel.awaitWritten(Channel.FOREVER, false));
  }

  /** Sends on a thread of its own, and returns once that thread waits for room. */
  Background<Boolean> blockedSend(int id, int weight) {
    return Background.parked(() -> send(id, weight));
  }

  void drain() {
    while (channel.drain.tryBatch()) {
      Thread.onSpinWait();
    }
  }

  List<Integer> written() {
    return List.copyOf(written);
  }

  List<Integer> flushed() {
    channel.flush().orTimeout(20, SECONDS).join();
    return written();
  }

  static List<Integer> ids(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  static void until(BooleanSupplier condition) {
    long began = System.nanoTime();
    while (!condition.getAsBoolean()) {
      assertThat(Duration.ofNanos(System.nanoTime() - began)).isLessThan(Duration.ofSeconds(20));
      LockSupport.parkNanos(100_000);
    }
  }

  @Override
  public boolean accept(Note note) {
    pulse.inForeignCode(true);
    appender.accept(note.id);
    pulse.inForeignCode(false);
    staged.add(note.id);
    return oneAtATime;
  }

  /** Takes short runs, so that runs end in every way that they can. */
  @Override
  public int acceptAlike(Note[] notes, int from, int to) {
    int taken = 0;
    while (taken < 3 && from + taken < to && notes[from + taken].id % 7 != 0) {
      accept(notes[from + taken++]);
    }
    return taken;
  }

  @Override
  public void commit() {
    written.addAll(staged);
    staged.clear();
  }

  @Override
  public void settle() {}

  @Override
  public void rest() {
    rests.incrementAndGet();
  }

  @Override
  public void close() {
    open();
    channel.close();
  }
}
