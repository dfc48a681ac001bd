package dev.millrace.engine;

import dev.millrace.ring.Channel;
import dev.millrace.ring.ConsumerThread;
import dev.millrace.ring.Pulse;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.logging.log4j.core.appender.rolling.RolloverListener;

/**
 * Puts a rollover that no event caused (a cron schedule, or a call in code) in its place among the
 * queued lines: those logged before it go to the old file, and those after it to the new one.
 *
 * <p>Log4j calls both methods with the manager's monitor held. The drain needs that monitor to
 * write, so the rolling thread lends it out by waiting on it.
 */
final class RolloverBarrier implements RolloverListener {
  private final Object manager;
  private final Channel<?> channel;
  private final Pulse pulse;

  /** The latch that the calling thread's rollover must open when it is complete. */
  @SuppressWarnings("ThreadLocalUsage") // Removed when the rollover ends.
  private final ThreadLocal<CountDownLatch> rolling = new ThreadLocal<>();

  RolloverBarrier(Object manager, Channel<?> channel, Pulse pulse) {
    this.manager = manager;
    this.channel = channel;
    this.pulse = pulse;
  }

  @Override
  public void rolloverTriggered(String fileName) {
    if (pulse.isDrainer()
        || Thread.currentThread() instanceof ConsumerThread
        || !channel.isRunning()) {
      return;
    }
    CountDownLatch reached = new CountDownLatch(1);
    CountDownLatch rolled = new CountDownLatch(1);
    rolling.set(rolled);
    var unused = channel.afterQueued(() -> holdDrain(reached, rolled));
    try {
      synchronized (manager) {
        while (reached.getCount() > 0 && !pulse.isStalled()) {
          manager.wait(1);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void holdDrain(CountDownLatch reached, CountDownLatch rolled) {
    reached.countDown();
    try {
      var unused = rolled.await(pulse.stallNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void rolloverComplete(String fileName) {
    CountDownLatch rolled = rolling.get();
    rolling.remove();
    if (rolled != null) {
      rolled.countDown();
    }
  }
}
