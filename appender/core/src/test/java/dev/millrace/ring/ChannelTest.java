package dev.millrace.ring;

import static dev.millrace.ring.Rig.PLENTY;
import static dev.millrace.ring.Rig.ids;
import static dev.millrace.ring.Rig.until;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The consumer, flushing and closing. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ChannelTest {
  @Test
  void anIdleConsumerSleepsAndOneEventWakesIt() {
    try (Rig rig = new Rig(1000).started()) {
      AtomicReference<Thread> consumer = new AtomicReference<>();
      rig.appender = id -> consumer.set(Thread.currentThread());
      for (int id : ids(3)) {
        rig.offer(id);
        until(() -> rig.written().contains(id));
        until(() -> consumer.get().getState() == Thread.State.WAITING);
      }
      assertThat(rig.rests).hasValueGreaterThanOrEqualTo(3);
    }
  }

  @Test
  void aBatchThatTheWriterEndsIsNoReasonToNap() {
    Rig rig = new Rig(1000);
    rig.oneAtATime = true;
    rig.offer(0);
    rig.offer(1);
    rig.channel.drain.tryBatch();
    assertThat(rig.channel.drain.wasCutShort()).isTrue();
    rig.channel.drain.tryBatch();
    assertThat(rig.channel.drain.wasCutShort()).isFalse();
    assertThat(rig.written()).containsExactly(0, 1);
  }

  @Test
  void anInterruptedConsumerStillGoesToSleep() {
    try (Rig rig = new Rig(10).started()) {
      AtomicReference<Thread> consumer = new AtomicReference<>();
      rig.appender =
          id -> {
            consumer.set(Thread.currentThread());
            Thread.currentThread().interrupt();
          };
      rig.offer(0);
      assertThat(rig.flushed()).containsExactly(0);
      until(() -> consumer.get().getState() == Thread.State.WAITING);
      assertThat(consumer.get().isInterrupted()).isFalse();
    }
  }

  @Test
  void aFlushEndsThoughTheRingIsNeverEmpty() {
    try (Rig rig = new Rig(100).started()) {
      rig.appender = id -> rig.offer(id + 1);
      rig.offer(0);
      assertThat(rig.flushed()).startsWith(0);
    }
  }

  @Test
  void aFullRingTakesAFlushAndAWaitForItTimesOut() {
    try (Rig rig = new Rig(3).held()) {
      rig.fill(1, 1, Room.ORDINARY);
      CompletableFuture<List<Integer>> flush = rig.channel.flush().thenApply(done -> rig.written());
      assertThat(rig.channel.awaitWritten(1_000_000, false)).isFalse();
      assertThat(flush).isNotDone();
      rig.open();
      assertThat(flush.join()).isEqualTo(ids(3));
    }
  }

  @Test
  void aCallerThatHelpsWritesItsOwnEvent() {
    Rig rig = new Rig(10);
    rig.offer(0);
    assertThat(rig.channel.awaitWritten(Channel.FOREVER, true)).isTrue();
    assertThat(rig.written()).containsExactly(0);
  }

  @Test
  void theDrainDoesNotWaitForItself() {
    Rig rig = new Rig(10);
    List<Boolean> answers = new ArrayList<>();
    rig.appender =
        id -> {
          answers.add(rig.channel.awaitWritten(Channel.FOREVER, true));
          answers.add(rig.channel.drainWhileMoving());
        };
    rig.offer(0);
    rig.drain();
    assertThat(answers).containsExactly(false, false);
  }

  @Test
  void aDrainCoversWhatTheWriterLogsOnTheWay() {
    Rig rig = new Rig(10);
    rig.appender = id -> rig.offer(id + 1);
    rig.offer(0);
    Background<Boolean> drain = Background.parked(rig.channel::drainWhileMoving);
    rig.channel.drain.tryBatch();
    rig.channel.drain.tryBatch();
    until(() -> !rig.ring.annex.isEmpty());
    assertThat(drain.outcome()).isNotDone();
    rig.channel.drain.tryBatch();
    rig.channel.drain.tryBatch();
    assertThat(drain.result()).isTrue();
    assertThat(rig.written()).isEqualTo(ids(2));
  }

  @Test
  void closeWritesWhatIsQueuedAndWhatWaits() {
    try (Rig rig = new Rig(3).held()) {
      rig.fill(1, 1, Room.ORDINARY);
      Background<Boolean> waiter = rig.blockedSend(3, 1);
      Background<Boolean> close = Background.parked(rig.channel::close);
      rig.open();
      assertThat(close.result()).isTrue();
      assertThat(waiter.result()).isTrue();
      assertThat(rig.written()).isEqualTo(ids(4));
    }
  }

  @Test
  void closeEndsThoughTheRingIsNeverEmpty() {
    Rig rig = new Rig(100).started();
    rig.appender = id -> rig.offer(id + 1);
    rig.offer(0);
    assertThat(rig.channel.close()).isTrue();
    assertThat(rig.written()).startsWith(0, 1);
  }

  @Test
  void afterCloseCallersWriteAndFlushForThemselves() {
    Rig rig = new Rig(1).started();
    assertThat(rig.channel.close()).isTrue();
    assertThat(rig.send(0, 1)).isTrue();
    assertThat(rig.written()).containsExactly(0);
    rig.offer(1);
    assertThat(rig.channel.flush()).isDone();
    assertThat(rig.written()).isEqualTo(ids(2));
  }

  @Test
  void closeGivesUpOnAStalledWriterWhichMayStillFinish() {
    try (Rig rig = new Rig(new Limits(3, 0, PLENTY), Duration.ofMillis(30)).held()) {
      rig.offer(1);
      assertThat(rig.channel.drainWhileMoving()).isFalse();
      assertThat(rig.channel.close()).isFalse();
      assertThat(rig.ring.depth()).isEqualTo(2);
      rig.open();
      until(() -> rig.written().equals(ids(2)));
    }
  }
}
