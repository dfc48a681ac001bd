package dev.millrace.engine;

import dev.millrace.capture.Event;
import dev.millrace.capture.Target;
import dev.millrace.config.Overflow;
import dev.millrace.config.Rule;
import dev.millrace.config.Settings;
import dev.millrace.encode.LineEncoder;
import dev.millrace.ring.Pulse;
import dev.millrace.ring.Ring;
import dev.millrace.write.AppenderTarget;
import dev.millrace.write.Outlet;
import dev.millrace.write.StreamTarget;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.config.Configuration;

/**
 * One configuration's way into a ring. It is retired before that configuration's appenders stop.
 *
 * <p>No event slips in behind the last drain. {@link #retire} sets its flags and then looks at the
 * ring's cursor and at {@code entered}; a sender moves one of those and then looks at the flags. So
 * either the drain covers the event, or its sender knows that it is late.
 */
public final class Intake {
  /** The component that names a configuration's logger context; one built in code may know none. */
  public static final String INSTALLER = Intake.class.getName() + ".installer";

  final Mill mill;
  final Configuration configuration;

  private final Map<String, Target> targets = new LinkedHashMap<>();
  private final Admission admission;
  private final AtomicInteger entered = new AtomicInteger();

  /** Calls that had no stack to leave with. Each adds itself; a lost update only delays a stop. */
  private volatile int neverLeft;

  /** Written under this lock. */
  private volatile boolean retired;

  /** Written under this lock. Whether a call needs nothing more than a slot. */
  private volatile boolean direct;

  private Intake(
      Mill mill,
      Configuration configuration,
      Settings settings,
      List<Rule> rules,
      Collection<Appender> appenders,
      boolean alwaysLocate) {
    this.mill = mill;
    this.configuration = configuration;
    boolean prints = settings.overflow() == Overflow.PRINT;
    for (Rule rule : rules) {
      prints |= rule.overflow() == Overflow.PRINT;
    }
    for (Appender appender : appenders) {
      if (!targets.containsKey(appender.getName())) {
        targets.put(appender.getName(), newTarget(appender, prints, alwaysLocate));
      }
    }
    this.admission =
        new Admission(mill, rules, Journaling.open(mill, settings, targets), !feedsAppenders());
  }

  public static Intake open(
      Configuration configuration,
      String name,
      Settings settings,
      List<Rule> rules,
      Collection<Appender> appenders,
      boolean alwaysLocate) {
    Object installer = configuration.getComponent(INSTALLER);
    Object owner =
        installer != null
            ? installer
            : Objects.requireNonNullElse(configuration.getLoggerContext(), configuration);
    Intake intake =
        Mills.join(
            owner,
            name,
            settings,
            mill -> new Intake(mill, configuration, settings, rules, appenders, alwaysLocate));
    StopSentinel.install(configuration, name, intake);
    RingWatch.ringsChanged();
    return intake;
  }

  private Target newTarget(Appender appender, boolean prints, boolean alwaysLocate) {
    if (StreamTarget.whyNot(appender) != null) {
      return new AppenderTarget(
          appender, alwaysLocate || Locations.areNeededBy(appender, configuration));
    }
    Outlet outlet = mill.outlets.acquire(StreamTarget.managerOf(appender));
    outlet.setSharedWithPrints(prints);
    return new StreamTarget(appender, LineEncoder.of(appender.getLayout(), configuration), outlet);
  }

  public Target target(Appender appender) {
    return Objects.requireNonNull(targets.get(appender.getName()));
  }

  Collection<Target> targets() {
    return targets.values();
  }

  boolean feedsAppenders() {
    return targets.values().stream().anyMatch(AppenderTarget.class::isInstance);
  }

  Admission admission() {
    return admission;
  }

  public Ring<Event> ring() {
    return mill.channel.ring();
  }

  public Pulse pulse() {
    return mill.pulse;
  }

  public int flushLevel() {
    return mill.settings().flushLevel();
  }

  /** A sender that claims its own slot asks before, and again once it holds the claim. */
  public boolean isDirect() {
    return direct;
  }

  boolean isRetired() {
    return retired;
  }

  synchronized void review() {
    direct = !retired && admission.needsOnlyASlot();
  }

  /** Holds off retirement until {@link #leave}. False means that it is too late. */
  boolean enter() {
    entered.incrementAndGet();
    if (retired) {
      entered.decrementAndGet();
      return false;
    }
    return true;
  }

  /** Queues the event, or applies the overflow policy to it. False means that it is too late. */
  @SuppressWarnings("NonAtomicVolatileUpdate") // An atomic one would be a call.
  public boolean trySubmit(Event event) {
    // At the exit, appenders may close while the intake is open; a Draft knows what to do then.
    if (Exit.hasBegun() || !enter()) {
      return false;
    }
    try {
      admission.submit(event, false);
      return true;
    } finally {
      try {
        leave();
      } catch (StackOverflowError noRoomToCall) {
        neverLeft++;
      }
    }
  }

  void leave() {
    entered.decrementAndGet();
  }

  /** Whether the writer has made no progress for {@code stallTimeout}. */
  public boolean isStalled() {
    return mill.pulse.isStalled();
  }

  /** Waits for what is queued, as when one appender is about to stop by itself. */
  void drain() {
    if (!retired) {
      mill.drain();
    }
  }

  /** Drains, and lets go of the ring. Later calls are written before they return. */
  public void retire() {
    synchronized (this) {
      if (retired) {
        return;
      }
      retired = true;
      direct = false;
    }
    awaitEnteredCalls();
    mill.drain();
    admission.close();
    for (Target target : targets.values()) {
      if (target instanceof StreamTarget stream) {
        mill.outlets.release(stream.outlet().manager());
      }
    }
    Mills.leave(this);
  }

  /** Never too low: a call that is subtracted has been added before. */
  private int callsInside() {
    return -neverLeft + entered.get();
  }

  private void awaitEnteredCalls() {
    long lastChange = System.nanoTime();
    for (int waitingFor = callsInside(); waitingFor > 0 && mill.drain(); ) {
      LockSupport.parkNanos(100_000);
      int now = callsInside();
      lastChange = now < waitingFor ? System.nanoTime() : lastChange;
      waitingFor = now;
      // The retiring thread may itself be inside a log call.
      if (System.nanoTime() - lastChange > mill.pulse.stallNanos()) {
        return;
      }
    }
  }
}
