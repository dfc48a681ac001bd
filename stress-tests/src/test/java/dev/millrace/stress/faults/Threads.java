package dev.millrace.stress.faults;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/** Starts, waits for and measures threads. */
final class Threads {
  /** For what must happen at all; a loaded machine may take its time. */
  static final Duration PATIENCE = Duration.ofSeconds(40);

  /** Threads at work. */
  record Crew(List<Thread> threads, CompletableFuture<Void> done) {
    void finish() throws Exception {
      done.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }
  }

  private Threads() {}

  static Crew inThread(String name, Runnable work) {
    return inThreads(name, 1, unused -> work.run());
  }

  static Crew inThreads(String prefix, int count, IntConsumer work) {
    List<Thread> threads = new ArrayList<>();
    CompletableFuture<?>[] results = new CompletableFuture<?>[count];
    for (int i = 0; i < count; i++) {
      int index = i;
      results[i] =
          CompletableFuture.runAsync(
              () -> work.accept(index),
              task -> {
                Thread thread = new Thread(task, prefix + index);
                thread.setDaemon(true);
                threads.add(thread);
                thread.start();
              });
    }
    return new Crew(threads, CompletableFuture.allOf(results));
  }

  static void await(String what, BooleanSupplier condition) {
    long began = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - began > PATIENCE.toNanos()) {
        throw new AssertionError("Waited in vain for " + what);
      }
      pause(1);
    }
  }

  /** Waits until the whole crew is parked inside Millrace. */
  static void awaitParked(Crew crew) {
    for (Thread thread : crew.threads()) {
      await(thread.getName() + " to block", () -> isParkedByMillrace(thread));
    }
  }

  private static boolean isParkedByMillrace(Thread thread) {
    Object blocker = LockSupport.getBlocker(thread);
    return blocker != null && blocker.getClass().getName().startsWith("dev.millrace.");
  }

  /** For slow writers and measured spans; never to wait for something to happen. */
  static void pause(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  static List<Thread> ofMillrace() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().startsWith("millrace-"))
        .toList();
  }

  /** The share of one core that these threads and Millrace's own use over the span. */
  static double coreShare(List<Thread> callers, long millis) {
    List<Thread> threads = new ArrayList<>(callers);
    threads.addAll(ofMillrace());
    long before = cpuNanos(threads);
    long began = System.nanoTime();
    pause(millis);
    return (double) (cpuNanos(threads) - before) / (System.nanoTime() - began);
  }

  @SuppressWarnings("deprecation") // Its replacement is newer than Java 17.
  private static long cpuNanos(List<Thread> threads) {
    return threads.stream()
        .mapToLong(
            thread ->
                Math.max(0, ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId())))
        .sum();
  }
}
