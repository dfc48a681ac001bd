package dev.millrace.ring;

/**
 * Breaks the deadlock in which a wrapped appender waits on a helper thread that is itself waiting
 * to log into the full ring.
 *
 * <p>Nothing shows which waiter is that helper. So once the appender is halfway to a stall, which
 * is before an exit gives up on it, every waiter may go a little past the capacity. A thread that
 * floods uses its allowance up and waits again. One that stops short of it is taken for a helper,
 * as is any thread that the appender started, and from then on gets its loan as soon as the
 * appender hesitates.
 */
final class Loans {
  private static final long HESITATION_NANOS = 200_000;

  /** In events; a large event counts once more for each kilobyte. */
  private static final int ALLOWANCE = 64;

  private static final int BEAT = 0;
  private static final int PERIOD = 1;
  private static final int USED = 2;

  private final Pulse pulse;
  private final InheritableThreadLocal<Boolean> startedByWriter = new InheritableThreadLocal<>();

  /** An array rather than a class of ours, which would pin our class loader to pooled threads. */
  @SuppressWarnings("ThreadLocalUsage") // Each ring keeps its own accounts.
  private final ThreadLocal<long[]> account = new ThreadLocal<>();

  Loans(Pulse pulse) {
    this.pulse = pulse;
  }

  /** Called by the consumer; the threads that its appenders start inherit the mark. */
  void markConsumer() {
    startedByWriter.set(true);
  }

  boolean isStartedByWriter() {
    return Boolean.TRUE.equals(startedByWriter.get());
  }

  boolean isHelper() {
    long[] mine = account.get();
    return mine == null ? isStartedByWriter() : mine[USED] < ALLOWANCE;
  }

  /** A helper watches for the appender to hesitate, less often the longer nothing changes. */
  long nanosUntilNextLook() {
    long stuck = pulse.nanosWithoutProgress();
    return Math.max(HESITATION_NANOS, isHelper() ? stuck : periodNanos() - stuck % periodNanos());
  }

  private long periodNanos() {
    return Math.max(1, pulse.stallNanos() / 2);
  }

  /** Whether the calling thread may queue an event of this weight past the capacity now. */
  boolean tryBorrow(int weight) {
    long beat = pulse.lastBeat();
    long stuck = pulse.nanosWithoutProgress();
    long period = stuck / periodNanos();
    if (!pulse.isInForeignCode() || (period == 0 && (stuck < HESITATION_NANOS || !isHelper()))) {
      return false;
    }
    long[] mine = account.get();
    if (mine == null || mine[BEAT] != beat || mine[PERIOD] != period) {
      mine = new long[] {beat, period, 0};
      account.set(mine);
    }
    if (mine[USED] >= ALLOWANCE) {
      return false;
    }
    mine[USED] += 1 + weight / 1024;
    return true;
  }
}
