package dev.millrace.ring;

import java.time.Instant;

/**
 * Tries the stack before work that must not stop halfway. Runaway recursion that logs as it goes
 * overflows at each step of a call in turn: in a {@code finally}, in the middle of a cache's
 * update, or in a class's initializer, which leaves that class broken for every thread.
 *
 * <p>A try takes some 300 ns, so a call that needs only a slot makes none.
 */
public final class Headroom {
  /** About 6 KB when compiled, and 20 KB when interpreted. */
  private static final int DEPTH = 128;

  private static final int CALLS_IN_DOUBT = 100_000;

  /** Written by any thread; a lost update does no harm. */
  private static volatile int doubtfulCallsLeft;

  private Headroom() {}

  /**
   * Initializes what is apt to be first needed just after an overflow, and takes more stack than a
   * try ensures: the way to stderr, and the JDK's own classes for a stack trace and the time.
   */
  static void initializeAhead() {
    var unusedPrinter = Printer.STDERR;
    var unusedFrames = Thread.currentThread().getStackTrace();
    var unusedTime = Instant.now();
  }

  /** Throws {@link StackOverflowError} now, rather than in the work that follows. */
  public static void require() {
    descend(DEPTH, 1, 2, 3, 4);
  }

  public static boolean isLeft() {
    try {
      require();
      return true;
    } catch (StackOverflowError none) {
      doubtfulCallsLeft = CALLS_IN_DOUBT;
      return false;
    }
  }

  /** For quick work that can bear one overflow: whether a try has failed lately, on any thread. */
  public static boolean isInDoubt() {
    int left = doubtfulCallsLeft;
    if (left > 0) {
      doubtfulCallsLeft = left - 1;
    }
    return left > 0;
  }

  /**
   * Values that outlive the inner call keep a compiled frame nearer to an interpreted one's size.
   */
  private static long descend(int depth, long a, long b, long c, long d) {
    return depth == 0 ? 0 : (((descend(depth - 1, b, c, d, a) ^ a) + b) ^ c) + d;
  }
}
