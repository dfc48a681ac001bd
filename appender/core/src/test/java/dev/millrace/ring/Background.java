package dev.millrace.ring;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Work on a thread of its own. */
record Background<T>(Thread thread, CompletableFuture<T> outcome) {
  static <T> Background<T> start(Supplier<T> work) {
    AtomicReference<Thread> thread = new AtomicReference<>();
    CompletableFuture<T> outcome =
        CompletableFuture.supplyAsync(work, task -> thread.set(new Thread(task)));
    thread.get().setDaemon(true);
    thread.get().start();
    return new Background<>(thread.get(), outcome);
  }

  /** Returns once the work is parked in one of the ring package's waits. */
  static <T> Background<T> parked(Supplier<T> work) {
    Background<T> started = start(work);
    Rig.until(() -> LockSupport.getBlocker(started.thread) instanceof Parking);
    return started;
  }

  T result() {
    return outcome.orTimeout(20, SECONDS).join();
  }
}
