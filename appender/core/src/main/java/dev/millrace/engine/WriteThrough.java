package dev.millrace.engine;

import dev.millrace.ring.Channel;
import dev.millrace.ring.Headroom;
import dev.millrace.ring.Pulse;
import dev.millrace.write.Dispatcher;

/**
 * The wait of a call for its own line.
 *
 * <p>An append that was under way before the call may be waiting for the calling thread, and then
 * neither would ever end. So the caller outwaits such an append for half of {@code stallTimeout} at
 * most, which is before anyone gives up on the writer. Its line stays queued. Until it sees the
 * writer get on without it, the same thread is much less patient the next time.
 */
final class WriteThrough {
  private static final int SUSPECTS_PATIENCE_DIVISOR = 1000;

  @SuppressWarnings("ThreadLocalUsage") // A thread may be one ring's helper and another's caller.
  private final ThreadLocal<Boolean> suspectedHelper = new ThreadLocal<>();

  private final Channel<?> channel;
  private final Dispatcher dispatcher;
  private final Pulse pulse;

  WriteThrough(Channel<?> channel, Dispatcher dispatcher, Pulse pulse) {
    this.channel = channel;
    this.dispatcher = dispatcher;
    this.pulse = pulse;
  }

  /** Taken before the event is queued, for {@link #await}. */
  long earlierAppend() {
    return dispatcher.currentAppend();
  }

  /** {@code waited} is the time that the call has already spent waiting for room. */
  void await(long earlierAppend, long waited, long maxNanos, boolean helps) {
    if (!Headroom.isLeft()) {
      channel.hurry();
      return;
    }
    // The caller may do the writing itself, and a writer must neither see nor clear its flag.
    boolean interrupted = Thread.interrupted();
    try {
      if (earlierAppend == Dispatcher.NO_APPEND || maxNanos != Channel.FOREVER) {
        channel.awaitWritten(maxNanos, helps);
      } else {
        awaitBehind(earlierAppend, waited);
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void awaitBehind(long earlierAppend, long waited) {
    int divisor = suspectedHelper.get() == null ? 2 : SUSPECTS_PATIENCE_DIVISOR;
    boolean written = channel.awaitWritten(pulse.stallNanos() / divisor - waited, false);
    if (!written && dispatcher.currentAppend() == earlierAppend) {
      suspectedHelper.set(true);
      return;
    }
    suspectedHelper.remove();
    if (!written) {
      channel.awaitWritten(Channel.FOREVER, false);
    }
  }
}
