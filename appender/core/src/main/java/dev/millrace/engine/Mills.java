package dev.millrace.engine;

import dev.millrace.RingStats;
import dev.millrace.config.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The running rings. One runs for as long as some configuration has an intake on it. */
public final class Mills {
  /** Changed under the class's lock. */
  private static final List<Mill> RUNNING = new CopyOnWriteArrayList<>();

  private Mills() {}

  static synchronized Intake join(
      Object owner, String name, Settings settings, Function<Mill, Intake> newIntake) {
    Mill mill = null;
    for (Mill running : RUNNING) {
      mill = running.owner == owner && running.name.equals(name) ? running : mill;
    }
    boolean fresh = mill == null;
    if (mill == null) {
      mill = new Mill(name, owner, settings);
    }
    Intake intake = newIntake.apply(mill);
    mill.intakes.add(intake);
    if (fresh) {
      Handover.holdBehindPredecessors(intake, RUNNING);
      RUNNING.add(mill);
      Exit.watch();
      mill.start();
    }
    mill.apply(settings);
    return intake;
  }

  static void leave(Intake intake) {
    Mill mill = intake.mill;
    synchronized (Mills.class) {
      mill.intakes.remove(intake);
      if (!mill.intakes.isEmpty()) {
        return;
      }
      RUNNING.remove(mill);
      if (RUNNING.isEmpty()) {
        Exit.unwatch();
      }
    }
    mill.close();
    RingWatch.ringsChanged();
  }

  static List<Mill> running() {
    return RUNNING;
  }

  /** How often all rings must be flushed in turn for an event to pass through any chain of them. */
  static int rounds() {
    int rounds = 1;
    for (Mill mill : RUNNING) {
      rounds += mill.intakes.stream().anyMatch(Intake::feedsAppenders) ? 1 : 0;
    }
    return Math.min(rounds, RUNNING.size());
  }

  /** For an owner that is about to stop. Returns false if a stuck writer was given up on. */
  public static boolean drainForStop(Object owner) {
    List<Mill> owned = RUNNING.stream().filter(mill -> mill.owner == owner).toList();
    owned.forEach(mill -> mill.channel.stopWaitingOnStalls());
    boolean drained = true;
    for (Mill mill : owned) {
      drained &= mill.drain();
    }
    return drained;
  }

  /** Completes on a draining thread. */
  public static CompletableFuture<Void> flush() {
    CompletableFuture<Void> flushed = CompletableFuture.allOf(flushEach());
    for (int round = rounds(); round > 1; round--) {
      flushed = flushed.thenCompose(unused -> CompletableFuture.allOf(flushEach()));
    }
    return flushed;
  }

  /** Unlike a wait for {@link #flush}, one that times out leaves nothing on a stuck ring. */
  public static void awaitFlush(long maxNanos)
      throws InterruptedException, ExecutionException, TimeoutException {
    long start = System.nanoTime();
    for (int round = rounds(); round > 0; round--) {
      for (CompletableFuture<?> flush : flushEach()) {
        flush.get(Math.max(0, maxNanos) - (System.nanoTime() - start), TimeUnit.NANOSECONDS);
      }
    }
  }

  private static CompletableFuture<?>[] flushEach() {
    return RUNNING.stream().map(mill -> mill.channel.flush()).toArray(CompletableFuture<?>[]::new);
  }

  public static List<RingStats> stats() {
    return RUNNING.stream().map(Health::of).toList();
  }

  public static List<String> namesIn(Object owner) {
    List<String> names = new ArrayList<>();
    for (Mill mill : RUNNING) {
      if (mill.owner == owner) {
        names.add(mill.name);
      }
    }
    return names;
  }

  /** Counts a call that failed before it was known which ring it was for. */
  public static void countFailedCall(Object owner) {
    Mill mill = firstOf(owner);
    if (mill != null) {
      mill.books.failed(1);
    }
  }

  /** The same with too little stack to say so. False if no ring's watchdog is there to say it. */
  public static boolean countStarvedCall(Object owner) {
    Mill mill = firstOf(owner);
    if (mill != null) {
      mill.books.starvedOne();
    }
    return mill != null;
  }

  private static @Nullable Mill firstOf(Object owner) {
    for (Mill mill : RUNNING) {
      if (mill.owner == owner) {
        return mill;
      }
    }
    return null;
  }
}
