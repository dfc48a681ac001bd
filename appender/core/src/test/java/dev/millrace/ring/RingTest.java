package dev.millrace.ring;

import static dev.millrace.ring.Rig.NO_STALL;
import static dev.millrace.ring.Rig.PLENTY;
import static dev.millrace.ring.Rig.ids;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the ring holds and refuses. No consumer runs, so each step is the test's own. */
class RingTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 10, 1000, 1023, 1024, 1025, 16_384, 65_536, 65_537, 70_001})
  void holdsItsCapacityExactlyOnEveryLap(int capacity) {
    Rig rig = new Rig(capacity);
    for (int lap = 0; lap < 3; lap++) {
      assertThat(rig.fill(lap * capacity, 1, Room.ORDINARY)).isEqualTo(capacity);
      assertThat(rig.ring.depth()).isEqualTo(capacity);
      rig.drain();
      assertThat(rig.ring.depth()).isZero();
    }
    assertThat(rig.written()).isEqualTo(ids(3 * capacity));
    assertThat(rig.ring.peakDepth()).isEqualTo(capacity);
  }

  @Test
  void itIsBehindWhileABatchLeavesItOverAThirdFull() {
    Rig rig = new Rig(10);
    rig.oneAtATime = true;
    rig.fill(0, 1, Room.ORDINARY);
    for (int left = 9; left >= 0; left--) {
      rig.channel.drain.tryBatch();
      assertThat(rig.ring.isBehind()).as("with %d left", left).isEqualTo(left > 3);
    }
  }

  @Test
  void racingSendersFillItExactly() {
    Rig rig = new Rig(70_001);
    List<Background<Integer>> senders =
        Stream.generate(() -> Background.start(() -> rig.fill(0, 1, Room.ORDINARY)))
            .limit(4)
            .toList();
    assertThat(senders.stream().mapToInt(Background::result).sum()).isEqualTo(70_001);
  }

  @Test
  void theReserveIsExtraRoomThatOrdinaryEventsCannotUse() {
    Rig rig = new Rig(new Limits(10, 3, PLENTY), NO_STALL);
    assertThat(rig.fill(0, 1, Room.ORDINARY)).isEqualTo(10);
    assertThat(rig.fill(10, 1, Room.RESERVE)).isEqualTo(3);
    rig.drain();
    assertThat(rig.written()).isEqualTo(ids(13));
    assertThat(rig.ring.peakDepth()).isEqualTo(13);
  }

  @Test
  void aLaterSlotDoesNotOvertakeTheAnnex() {
    Rig rig = new Rig(new Limits(2, 2, PLENTY), NO_STALL);
    rig.fill(0, 1, Room.RESERVE);
    rig.channel.drain.tryBatch();
    assertThat(rig.written()).isEqualTo(ids(2));
    assertThat(rig.fill(4, 1, Room.ORDINARY)).isEqualTo(2);
    rig.drain();
    assertThat(rig.written()).isEqualTo(ids(6));
  }

  @Test
  void heavyEventsFillItInBytesAndGiveThemBack() {
    Rig rig = new Rig(new Limits(100, 10, 8000), NO_STALL);
    for (int lap = 0; lap < 2; lap++) {
      assertThat(rig.fill(0, 1000, Room.ORDINARY)).isEqualTo(8);
      assertThat(rig.fill(0, 1000, Room.RESERVE)).isEqualTo(1);
      assertThat(rig.ring.queuedBytes()).isEqualTo(9000);
      rig.drain();
      assertThat(rig.ring.queuedBytes()).isZero();
    }
  }

  @Test
  void anEventRefusedForWantOfASlotKeepsNoBytes() {
    Rig rig = new Rig(new Limits(1, 0, 8000), NO_STALL);
    rig.offer(0);
    assertThat(rig.offer(1, 5000, Room.ORDINARY)).isFalse();
    assertThat(rig.ring.queuedBytes()).isEqualTo(1);
  }

  @Test
  void anEventLargerThanTheBudgetPassesAlone() {
    Rig rig = new Rig(new Limits(100, 0, 8000), NO_STALL);
    rig.offer(0, 1000, Room.ORDINARY);
    assertThat(rig.offer(1, 50_000, Room.ORDINARY)).isFalse();
    rig.drain();
    assertThat(rig.offer(1, 50_000, Room.ORDINARY)).isTrue();
    assertThat(rig.offer(2, 1000, Room.ORDINARY)).isFalse();
    rig.drain();
    assertThat(rig.written()).isEqualTo(ids(2));
  }

  @Test
  void lightEventsPastTheCapacityAreBoundedInBytesToo() {
    Rig rig = new Rig(new Limits(4, 100_000, 8000), NO_STALL);
    assertThat(rig.ring.isLight(1000)).isTrue();
    assertThat(rig.fill(0, 1000, Room.RESERVE)).isEqualTo(4 + 9);
    assertThat(rig.fill(0, 1000, Room.LOAN)).isEqualTo(16 - 9);
  }

  @Test
  void slotsAreClearedOnceWritten() {
    Rig rig = new Rig(1024);
    rig.fill(0, 1, Room.ORDINARY);
    List<Note> slots = ids(1024).stream().map(rig.ring::slot).toList();
    assertThat(slots).allMatch(slot -> slot.id != null);
    rig.drain();
    assertThat(slots).allMatch(slot -> slot.id == null);
  }

  @Test
  void slotsRenewedAfterACollectionCarryEventsAsBefore() {
    Rig rig = new Rig(1024);
    Note old = rig.ring.slot(0);
    System.gc();
    for (int lap = 0; lap < 2; lap++) {
      assertThat(rig.fill(lap * 1024, 1, Room.ORDINARY)).isEqualTo(1024);
      rig.drain();
    }
    assertThat(rig.ring.slot(0)).isNotSameAs(old);
    assertThat(rig.written()).isEqualTo(ids(2048));
  }

  @Test
  void growsPastItsSlotsWhileFull() {
    Rig rig = new Rig(10);
    rig.fill(0, 1, Room.ORDINARY);
    rig.channel.resize(new Limits(5000, 0, PLENTY));
    assertThat(rig.fill(10, 1, Room.ORDINARY)).isEqualTo(4990);
    rig.drain();
    assertThat(rig.written()).isEqualTo(ids(5000));
  }

  @Test
  void shrinksAtOnceAndKeepsWhatIsQueued() {
    Rig rig = new Rig(1000);
    ids(500).forEach(rig::offer);
    rig.channel.resize(new Limits(7, 0, PLENTY));
    assertThat(rig.offer(500)).isFalse();
    rig.drain();
    assertThat(rig.fill(500, 1, Room.ORDINARY)).isEqualTo(7);
    rig.drain();
    assertThat(rig.written()).isEqualTo(ids(507));
  }

  @Test
  void anOpenClaimHoldsUpLaterEventsAndFlushes() {
    Rig rig = new Rig(10);
    long claim = rig.ring.tryClaim();
    rig.offer(1);
    CompletableFuture<Void> flush = rig.channel.flush();
    rig.drain();
    assertThat(rig.written()).isEmpty();
    assertThat(flush).isNotDone();

    rig.ring.slot(claim).id = 0;
    rig.ring.publish(claim);
    rig.drain();
    assertThat(rig.written()).isEqualTo(ids(2));
    assertThat(flush).isDone();
  }

  @Test
  void anAbandonedClaimCostsOnlyItsOwnEvent() {
    Rig rig = new Rig(new Limits(1024, 0, 8000), NO_STALL);
    rig.offer(0);
    Consumer<Note> overflowing =
        note -> {
          throw new StackOverflowError();
        };
    assertThatThrownBy(() -> rig.ring.tryOffer(Note.of(-1, 5000), Room.ORDINARY, overflowing))
        .isInstanceOf(StackOverflowError.class);
    rig.offer(1);
    rig.drain();
    assertThat(rig.ring.queuedBytes()).isZero();
    assertThat(rig.fill(2, 1, Room.ORDINARY)).isEqualTo(1024);
    rig.drain();
    assertThat(rig.written()).isEqualTo(ids(1026));
  }

  @Test
  void anErrorWhileWritingTheAnnexLeavesNothingHalfDone() {
    Rig rig = new Rig(new Limits(1, 1, PLENTY), NO_STALL);
    rig.fill(0, 1, Room.RESERVE);
    rig.channel.drain.tryBatch();
    rig.appender =
        id -> {
          throw new OutOfMemoryError();
        };
    assertThatThrownBy(rig::drain).isInstanceOf(OutOfMemoryError.class);
    assertThat(rig.ring.isEmpty()).isTrue();
    assertThat(rig.ring.queuedBytes()).isZero();
  }

  @Test
  void flushesOfAStuckRingShareOneTask() {
    Rig rig = new Rig(1);
    CompletableFuture<Void> before = rig.channel.flush();
    rig.offer(0);
    assertThat((Object) rig.channel.flush()).isSameAs(rig.channel.flush()).isNotSameAs(before);
  }
}
