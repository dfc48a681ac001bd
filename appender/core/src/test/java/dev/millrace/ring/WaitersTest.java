package dev.millrace.ring;

import static dev.millrace.ring.Rig.NO_STALL;
import static dev.millrace.ring.Rig.PLENTY;
import static dev.millrace.ring.Rig.ids;
import static dev.millrace.ring.Rig.until;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Senders that wait for room, and the loans that keep them from deadlocking the writer. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WaitersTest {
  @Test
  void waitersGetInOldestFirst() {
    Rig rig = new Rig(1);
    rig.offer(0);
    List<Background<Boolean>> waiters =
        IntStream.range(1, 6).mapToObj(id -> rig.blockedSend(id, 1)).toList();
    rig.drain();
    assertThat(waiters).allMatch(Background::result);
    assertThat(rig.written()).isEqualTo(ids(6));
    assertThat(rig.books.blockedNanos()).isPositive();
  }

  @Test
  void aWaiterThatTimedOutIsNotQueuedLater() {
    Rig rig = new Rig(1);
    rig.offer(0);
    assertThat(rig.channel.awaitRoom(room -> rig.offer(1), Room.ORDINARY, 1, 2_000_000)).isFalse();
    assertThat(rig.books.blockedNanos()).isGreaterThanOrEqualTo(2_000_000);
    rig.drain();
    assertThat(rig.written()).containsExactly(0);
  }

  @Test
  void anInterruptedWaiterStaysParkedAndKeepsItsEventAndItsFlag() {
    Rig rig = new Rig(1);
    rig.offer(0);
    Background<Boolean> waiter =
        Background.parked(
            () -> {
              Thread.currentThread().interrupt();
              return rig.send(1, 1) && Thread.interrupted();
            });
    assertThat(waiter.thread().isInterrupted()).isFalse();
    rig.drain();
    assertThat(waiter.result()).isTrue();
    assertThat(rig.written()).isEqualTo(ids(2));
  }

  @Test
  void growingTheRingLetsWaitersInWhileTheWriterIsHeld() {
    try (Rig rig = new Rig(1).held()) {
      List<Background<Boolean>> waiters = List.of(rig.blockedSend(1, 1), rig.blockedSend(2, 1));
      rig.channel.resize(new Limits(3, 0, PLENTY));
      assertThat(rig.ring.depth()).isEqualTo(3);
      assertThat(waiters).allMatch(Background::result);
    }
  }

  @Test
  void laterWaitersLeaveTheBytesToTheOldest() {
    // The short stall time-out makes the waiters look up every few milliseconds.
    Rig rig = new Rig(new Limits(100, 0, 8000), Duration.ofMillis(2));
    rig.offer(0, 4000, Room.ORDINARY);
    var unused = rig.channel.flush();
    rig.offer(1, 4000, Room.ORDINARY);
    Background<Boolean> oversize = rig.blockedSend(2, 50_000);
    Background<Boolean> later = rig.blockedSend(3, 4000);
    rig.channel.drain.tryBatch();
    assertThatThrownBy(() -> later.outcome().get(50, MILLISECONDS))
        .isInstanceOf(TimeoutException.class);
    rig.drain();
    assertThat(List.of(oversize, later)).allMatch(Background::result);
    rig.drain();
    assertThat(rig.written()).isEqualTo(ids(4));
  }

  @Test
  void aThreadThatTheWriterStartedGetsALoanWithoutAStall() {
    try (Rig rig = new Rig(new Limits(1, 0, PLENTY), NO_STALL).started()) {
      rig.appender =
          id -> {
            if (id == 0) {
              Background.start(() -> rig.send(1, 1) && rig.send(2, 1)).result();
            }
          };
      rig.offer(0);
      until(() -> rig.written().size() == 3);
      assertThat(rig.written()).isEqualTo(ids(3));
    }
  }

  @Test
  void anyThreadGetsALoanAtAStallAndAFloodSoonWaitsAgain() {
    try (Rig rig = new Rig(new Limits(1, 0, PLENTY), Duration.ofMillis(500)).held()) {
      AtomicInteger sent = new AtomicInteger();
      Background<Boolean> flood =
          Background.start(() -> IntStream.range(1, 200).allMatch(id -> counted(rig, id, sent)));
      until(() -> sent.get() >= 64 && flood.thread().getState() == Thread.State.TIMED_WAITING);
      int borrowed = sent.get();
      long halfStalls = 2 * rig.pulse.nanosWithoutProgress() / rig.pulse.stallNanos();
      assertThat(borrowed).isLessThanOrEqualTo(64 * (int) halfStalls);
      rig.open();
      assertThat(flood.result()).isTrue();
      assertThat(rig.flushed()).isEqualTo(ids(200));
    }
  }

  private static boolean counted(Rig rig, int id, AtomicInteger sent) {
    return rig.send(id, 1) && sent.incrementAndGet() > 0;
  }

  @Test
  void noLoanIsMadeWhileAStreamIsStuckAndTheExitEndsTheWait() {
    Rig rig = new Rig(new Limits(1, 0, PLENTY), Duration.ofMillis(5));
    rig.offer(0);
    BooleanSupplier stuckWrite =
        () -> {
          Background<Boolean> waiter = rig.blockedSend(1, 1);
          until(() -> rig.pulse.nanosWithoutProgress() > 4 * rig.pulse.stallNanos());
          rig.channel.stopWaitingOnStalls();
          assertThat(waiter.result()).isFalse();
          return true;
        };
    assertThat(rig.pulse.tryAsDrainer(stuckWrite)).isTrue();
    assertThat(rig.ring.depth()).isEqualTo(1);
  }

  @Test
  void aHelperLooksUpLessOftenTheLongerTheWriterIsStuck() {
    Pulse pulse = new Pulse(NO_STALL.toNanos());
    Loans loans = new Loans(pulse);
    assertThat(loans.nanosUntilNextLook()).isGreaterThan(1_000_000_000);
    loans.markConsumer();
    assertThat(loans.nanosUntilNextLook()).isLessThan(1_000_000);
    pulse.beat();
    until(() -> pulse.nanosWithoutProgress() > 5_000_000);
    assertThat(loans.nanosUntilNextLook()).isGreaterThan(5_000_000);
  }
}
