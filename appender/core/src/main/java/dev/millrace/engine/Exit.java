package dev.millrace.engine;

import dev.millrace.ring.Report;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's exit. It halts when the last shutdown hook returns, and hooks run side by side in no
 * order. So ours drains the rings, and from then on each call waits for its own line.
 */
public final class Exit {
  /** Written once. Senders read it after queueing, and the hook drains after writing it. */
  private static volatile boolean begun;

  /** Guarded by the class's lock. */
  private static @Nullable Thread hook;

  private Exit() {}

  static synchronized void watch() {
    if (hook == null) {
      hook = new Thread(null, Exit::drainAll, "millrace-exit", 0, false);
      try {
        Runtime.getRuntime().addShutdownHook(hook);
      } catch (IllegalStateException exiting) {
        begun = true;
      }
    }
  }

  /** A hook that stayed registered would keep our class loader alive. */
  static synchronized void unwatch() {
    try {
      if (hook != null) {
        Runtime.getRuntime().removeShutdownHook(hook);
      }
    } catch (IllegalStateException exiting) {
      begun = true;
    }
    hook = null;
  }

  public static boolean hasBegun() {
    return begun;
  }

  /** Asks the JVM, which knows before our hook has run. */
  public static boolean isUnderWay() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException exiting) {
      return true;
    }
  }

  /** Returns false if a stuck writer was given up on. */
  public static boolean drainAll() {
    begun = true;
    for (Mill mill : Mills.running()) {
      mill.channel.stopWaitingOnStalls();
      mill.intakes.forEach(Intake::review);
      mill.concludeAdvice();
    }
    boolean drained = true;
    for (int round = Mills.rounds(); round > 0; round--) {
      for (Mill mill : Mills.running()) {
        drained &= mill.drain();
      }
    }
    Report.flush();
    return drained;
  }
}
