package dev.millrace.engine;

import dev.millrace.capture.Event;
import dev.millrace.config.Overflow;
import dev.millrace.config.Settings;
import dev.millrace.config.SizingAdvice;
import dev.millrace.ring.Books;
import dev.millrace.ring.Bursts;
import dev.millrace.ring.Channel;
import dev.millrace.ring.Limits;
import dev.millrace.ring.Pulse;
import dev.millrace.ring.Report;
import dev.millrace.ring.Watchdog;
import dev.millrace.write.Dispatcher;
import dev.millrace.write.DropLedger;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * One named ring with its consumer and books. It outlives the configurations that feed it, each
 * through an {@link Intake}, so order and totals hold across a reload.
 */
final class Mill {
  final String name;

  /** The logger context, or whatever stands for one. */
  final Object owner;

  final Books books = new Books();
  final DropLedger drops = new DropLedger();
  final Pulse pulse;
  final Bursts bursts;
  final Dispatcher dispatcher;
  final Channel<Event> channel;
  final Outlets outlets;
  final WriteThrough writeThrough;

  /** Changed under the lock of {@link Mills}. The last is the newest. */
  final List<Intake> intakes = new CopyOnWriteArrayList<>();

  private final Watchdog watchdog;
  private final JmxRegistration jmx = new JmxRegistration(this);
  private final AtomicBoolean abandonmentReported = new AtomicBoolean();

  /** Written under this lock, at a reload or a resize. */
  private volatile Settings settings;

  Mill(String name, Object owner, Settings settings) {
    this.name = name;
    this.owner = owner;
    this.settings = settings;
    pulse = new Pulse(settings.stallTimeout().toNanos());
    bursts = new Bursts(books, pulse, System::nanoTime, advice -> Report.soon(this + " " + advice));
    dispatcher = new Dispatcher(name, pulse, books, drops);
    channel =
        new Channel<>(
            "millrace-" + name,
            limits(settings),
            Event[]::new,
            Event::new,
            dispatcher,
            pulse,
            books,
            bursts);
    outlets = new Outlets(dispatcher, channel, pulse);
    writeThrough = new WriteThrough(channel, dispatcher, pulse);
    watchdog = new Watchdog(name, pulse, books, dispatcher::currentWriter);
  }

  /** Unbuffered callers each wait for their own line; those that may not wait get one place. */
  private static Limits limits(Settings settings) {
    int unbuffered = settings.overflow() == Overflow.BLOCK ? Channel.UNBUFFERED_CAPACITY : 1;
    int capacity = settings.bufferSize() == 0 ? unbuffered : settings.bufferSize();
    return new Limits(capacity, settings.reserve(), settings.maxBytes());
  }

  void start() {
    channel.start();
    watchdog.start();
    jmx.register();
  }

  Settings settings() {
    return settings;
  }

  synchronized void apply(Settings next) {
    SizingAdvice.checkAgainstHeap(name, next.bufferSize(), Mistakes::report);
    settings = next;
    pulse.setStallNanos(next.stallTimeout().toNanos());
    channel.resize(limits(next));
    intakes.forEach(Intake::review);
  }

  synchronized void resize(int bufferSize, String origin) {
    apply(settings.withBufferSize(bufferSize, origin));
  }

  /** Waits for what is queued for as long as the writer moves. Returns false if it gave up. */
  boolean drain() {
    boolean drained = channel.drainWhileMoving();
    watchdog.reportStarved();
    if (drained) {
      abandonmentReported.set(false);
    } else if (!pulse.isDrainer() && !abandonmentReported.getAndSet(true)) {
      Report.now(
          this
              + " gave up on appender '"
              + dispatcher.currentWriter()
              + "', which made no progress for "
              + settings.stallTimeout().toMillis()
              + " ms, and left "
              + channel.ring().depth()
              + " events unwritten."
              + drops.describePending());
    }
    return drained;
  }

  /** Has the drain give the advice that it is holding back. */
  void concludeAdvice() {
    if (bursts.isFollowing()) {
      var unused = channel.afterQueued(bursts::conclude);
    }
  }

  void close() {
    concludeAdvice();
    channel.close();
    watchdog.dismiss();
    jmx.unregister();
  }

  @Override
  public String toString() {
    return "ring '" + name + "'";
  }
}
