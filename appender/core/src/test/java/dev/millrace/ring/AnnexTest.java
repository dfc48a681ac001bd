package dev.millrace.ring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The annex by itself. The test is its drain, and sets the ring's cursor. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AnnexTest {
  private static final int THREADS = 4;
  private static final int EACH = 100_000;
  private static final Runnable FLUSH = new FutureTask<>(() -> "flush");
  private static final Runnable SETTLE = new FutureTask<>(() -> "settle");

  private final AtomicReference<Runnable> afterNextStamp = new AtomicReference<>();
  private final Annex<Object> annex = new Annex<>(this::stamp);
  private volatile long cursor;

  @Test
  void anEventKeepsItsPlaceUntilItIsWritten() {
    add("a");
    annex.removeFirst();
    assertThat(annex.isEmpty()).isFalse();
    assertThat(annex.tryAdd("b", 1, event -> {})).isFalse();
    annex.finished(1);
    assertThat(annex.isEmpty()).isTrue();
    assertThat(annex.tryAdd("b", 1, event -> {})).isTrue();
    assertThat(annex.isEmpty()).isFalse();
  }

  @Test
  void admissionComesOnceThePlaceIsCertainAndBeforeTheDrainCanSeeIt() {
    List<Object> admitted = new ArrayList<>();
    annex.tryAdd(
        "a",
        1,
        event -> {
          assertThat(annex.peek()).isNull();
          assertThat(annex.tryAdd("b", 1, admitted::add)).isFalse();
          admitted.add(event);
        });
    assertThat(admitted).containsExactly("a");
    assertThat(takeAll()).containsExactly("a");
  }

  @Test
  void aFailedAdmissionGivesItsPlaceBack() {
    Consumer<Object> overflowing =
        event -> {
          throw new StackOverflowError();
        };
    assertThatThrownBy(() -> annex.tryAdd("a", 1, overflowing))
        .isInstanceOf(StackOverflowError.class);
    assertThat(annex.isEmpty()).isTrue();
    assertThat(annex.events()).isZero();
  }

  @Test
  void aStalledSenderHoldsNobodyUpAndQueuesBehindThem() {
    overtakeNextSender(
        () -> {
          cursor = 5;
          add("a");
          assertThat(takeAll()).containsExactly("a");
          add("b");
        });
    add("late");
    assertThat(annex.peek()).isEqualTo(new Annex.Entry<>(5, "b", null));
    annex.removeFirst();
    assertThat(annex.peek()).isEqualTo(new Annex.Entry<>(0, "late", null));
  }

  @Test
  void aTaskIsNotSharedAcrossAnEventOrOtherWork() {
    queue(FLUSH);
    add("a");
    queue(FLUSH);
    queue(SETTLE);
    queue(FLUSH);
    queue(FLUSH);
    assertThat(takeAll()).containsExactly(FLUSH, "a", FLUSH, SETTLE, FLUSH);
  }

  @Test
  void aTaskThatHasBegunIsNotShared() {
    Object begun = annex.add(FLUSH);
    annex.removeFirst();
    assertThat((Object) annex.add(FLUSH)).isNotSameAs(begun);
    assertThat(takeAll()).containsExactly(FLUSH);
  }

  @Test
  void aTaskWithAStaleStampDoesNotStandInForALaterOne() {
    overtakeNextSender(() -> cursor = 5);
    queue(FLUSH);
    CompletableFuture<Void> later = annex.add(FLUSH);
    annex.removeFirst();
    assertThat(annex.peek().after()).isEqualTo(5);
    assertThat((Object) annex.peek().task().done()).isSameAs(later);
  }

  @Test
  void theOldestEventIsTheFirstTakenOrElseOneAheadOfTheNextSlot() {
    cursor = 5;
    add("a");
    add("b");
    add("c");
    assertThat(annex.oldestBefore(5)).isNull();
    assertThat(annex.oldestBefore(6)).isEqualTo("a");
    annex.removeFirst();
    annex.removeFirst();
    assertThat(annex.oldestBefore(6)).isEqualTo("a");
    annex.finished(2);
    assertThat(annex.oldestBefore(6)).isEqualTo("c");
  }

  @Test
  void aWrittenEventIsLetGo() {
    add(new Object());
    WeakReference<Object> written = new WeakReference<>(takeAll().get(0));
    System.gc();
    assertThat(written.get()).isNull();
  }

  @Test
  void racingFlushesOfAStuckRingAddATaskEachAtMost() {
    race(id -> queue(FLUSH)).forEach(Background::result);
    assertThat(takeAll().size()).isBetween(1, THREADS);
  }

  @Test
  void racingSendersLoseNothingAndKeepTheirOrder() {
    List<Background<Boolean>> senders = race(this::add);
    List<Object> taken = new ArrayList<>();
    while (!senders.stream().allMatch(sender -> sender.outcome().isDone()) || !annex.isEmpty()) {
      taken.addAll(takeAll());
    }
    taken.sort(Comparator.comparingInt(id -> (int) id / EACH));
    assertThat(taken).hasSize(THREADS * EACH);
    assertThat(IntStream.range(0, taken.size()).filter(id -> !taken.get(id).equals(id))).isEmpty();
    assertThat(annex.events()).isZero();
  }

  private long stamp() {
    long seen = cursor;
    if (afterNextStamp.get() != null) {
      afterNextStamp.getAndSet(null).run();
    }
    return seen;
  }

  /** The next sender stops once it has read the cursor, until another thread has done this. */
  private void overtakeNextSender(Runnable steps) {
    afterNextStamp.set(() -> start(steps).result());
  }

  private static List<Background<Boolean>> race(IntConsumer step) {
    return IntStream.range(0, THREADS)
        .mapToObj(n -> start(() -> IntStream.range(n * EACH, (n + 1) * EACH).forEach(step)))
        .toList();
  }

  private static Background<Boolean> start(Runnable steps) {
    return Background.start(
        () -> {
          steps.run();
          return true;
        });
  }

  private void add(Object event) {
    assertThat(annex.tryAdd(event, Long.MAX_VALUE, admitted -> {})).isTrue();
  }

  private void queue(Runnable work) {
    var unused = annex.add(work);
  }

  /** Each event, and each task's work, in order. */
  private List<Object> takeAll() {
    List<Object> taken = new ArrayList<>();
    for (Annex.Entry<Object> entry = annex.peek(); entry != null; entry = annex.peek()) {
      boolean isEvent = entry.task() == null;
      taken.add(isEvent ? entry.event() : entry.task().work());
      annex.removeFirst();
      annex.finished(isEvent ? 1 : 0);
    }
    return taken;
  }
}
