package dev.millrace.ring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

/** A caller that logs its own stack overflow may be the one that drains. */
class DeepStackTest {
  private static final int ROUNDS = 20;
  private static final int TASKS = 50;
  private static final int SMALL_STACK_BYTES = 200_000;

  private int overflows;

  @Test
  void aTaskThatItCouldNotFinishIsFinishedByTheNextDrainer() throws InterruptedException {
    try (Rig rig = new Rig(1)) {
      List<CompletableFuture<Void>> tasks = new ArrayList<>();
      // A class that is first used at the end of a stack may stay broken for later tests.
      tasks.add(rig.channel.afterQueued(new FutureTask<>(() -> "warm-up")));
      rig.drain();
      for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < TASKS; i++) {
          tasks.add(rig.channel.afterQueued(new FutureTask<>(() -> "work")));
        }
        Thread deep = new Thread(null, () -> drainOnTheWayUp(rig), "deep", SMALL_STACK_BYTES);
        deep.start();
        deep.join();
        rig.drain();
      }
      assertThat(overflows).isPositive();
      assertThat(tasks.stream().filter(task -> !task.isDone()).count()).isZero();
      assertThat(rig.ring.isEmpty()).isTrue();
    }
  }

  /** Tries a batch with ever more stack, from none, and returns once one has fitted. */
  @SuppressWarnings("InfiniteRecursion")
  private boolean drainOnTheWayUp(Rig rig) {
    try {
      return drainOnTheWayUp(rig) || rig.channel.drain.tryBatch();
    } catch (StackOverflowError e) {
      overflows++;
      return false;
    }
  }
}
