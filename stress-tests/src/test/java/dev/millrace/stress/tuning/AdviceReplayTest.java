package dev.millrace.stress.tuning;

import static dev.millrace.stress.tuning.Service.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The service and the writer move in lockstep, so a replay is the same whatever the machine. */
class AdviceReplayTest {
  private static final int BURST = 240;
  private static final int CALLS_PER_WRITE = 3;

  private record Replay(boolean overflowed, int recommended) {}

  @ParameterizedTest
  @ValueSource(strings = {"drop", "block"})
  void theRecommendedSizeHoldsTheBurstAndAQuarterOfItDoesNot(String policy) throws Exception {
    Replay first = replay(policy, 16);
    assertThat(first.overflowed()).isTrue();
    assertThat(replay(policy, first.recommended()).overflowed()).isFalse();
    assertThat(replay(policy, first.recommended() / 4).overflowed()).isTrue();
  }

  private static Replay replay(String policy, int size) throws Exception {
    try (Service service = new Service()) {
      service.configure("bufferSize='" + size + "' overflow='" + policy + "'");
      Semaphore calls = new Semaphore(0);
      AtomicInteger made = new AtomicInteger();
      Thread caller =
          new Thread(
              () -> {
                for (int i = 0; i < BURST; i++) {
                  calls.acquireUninterruptibly();
                  service.log.info("line");
                  made.incrementAndGet();
                }
              });
      caller.start();
      for (int tick = 1; made.get() < BURST; tick++) {
        int due = Math.min(BURST, tick * CALLS_PER_WRITE);
        calls.release(CALLS_PER_WRITE);
        await(
            () ->
                made.get() >= due
                    || (Service.isWaitingForRoom(caller) && service.bean.getDepth() == size));
        long written = service.bean.getWritten();
        service.gate.permitOne();
        await(() -> service.bean.getWritten() > written);
      }
      caller.join();
      service.openAndFlush();
      assertThat(service.bean.getWritten() + service.bean.getDropped()).isEqualTo(BURST);
      boolean overflowed = service.bean.getDropped() > 0 || !service.stats().blockedTime().isZero();
      return new Replay(overflowed, service.bean.getRecommendedBufferSize());
    }
  }
}
