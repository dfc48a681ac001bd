package dev.millrace.log4j;

import dev.millrace.capture.Arguments;
import dev.millrace.capture.Event;
import dev.millrace.capture.Extras;
import dev.millrace.capture.FrozenMarkers;
import dev.millrace.capture.Needs;
import dev.millrace.capture.Site;
import dev.millrace.capture.Target;
import dev.millrace.engine.Intake;
import dev.millrace.ring.Pulse;
import dev.millrace.ring.Ring;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.ThreadContext;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.time.MutableInstant;
import org.apache.logging.log4j.core.util.Clock;
import org.apache.logging.log4j.core.util.ClockFactory;
import org.jspecify.annotations.Nullable;

/** The direct path: from a call's own values to a slot, with no Log4j event in between. */
final class Sender {
  private static final Clock CLOCK = ClockFactory.getClock();

  final Target[] targets;
  final boolean locates;

  private final GraphSnapshot snapshot;
  private final Intake intake;
  private final Ring<Event> ring;
  private final Event[] slots;
  private final Pulse pulse;
  private final int needs;
  private final boolean waits;
  private final Filter[] counters;
  private final LogEvent forCounters;

  Sender(
      GraphSnapshot snapshot,
      Intake intake,
      List<Target> targets,
      int needs,
      List<Filter> counters,
      LogEvent event) {
    this.snapshot = snapshot;
    this.intake = intake;
    this.ring = intake.ring();
    this.slots = ring.slots;
    this.pulse = intake.pulse();
    this.targets = targets.toArray(new Target[0]);
    this.needs = needs;
    this.locates = Needs.has(needs, Needs.LOCATION);
    this.waits = event.getLevel().intLevel() <= intake.flushLevel();
    this.counters = counters.toArray(new Filter[0]);
    this.forCounters = event;
  }

  /** Gathers what the layouts need beyond the fields of a slot. Null if that is nothing. */
  private @Nullable Extras extras(
      String loggerClass, @Nullable Marker marker, @Nullable StackTraceElement location) {
    boolean marked = marker != null && Needs.has(needs, Needs.MARKER);
    boolean stacked = Needs.has(needs, Needs.STACK) && ThreadContext.getDepth() > 0;
    if (!marked && !stacked && !Needs.has(needs, Needs.LOCATION | Needs.DETAIL)) {
      return null;
    }
    Extras extras = new Extras();
    extras.marker = marker != null && marked ? FrozenMarkers.of(marker) : null;
    extras.stack = stacked ? ThreadContext.cloneStack() : null;
    extras.loggerClass = loggerClass;
    extras.location = location;
    return extras;
  }

  /**
   * Queues a call. Its arguments are either up to three single ones or, if there are more, {@code
   * all}. Returns false if it must go through Log4j's own logger after all: an argument is Log4j's
   * to handle, the configuration has changed, or the drain itself is logging.
   *
   * <p>This is one method on purpose. The JIT compiler finds it too large to inline, so the methods
   * that lead here stay small enough to be inlined into the application, which is what lets the
   * compiler do without a varargs array.
   */
  boolean send(
      Site site,
      String loggerClass,
      @Nullable Marker marker,
      @Nullable StackTraceElement location,
      String template,
      int count,
      @Nullable Object first,
      @Nullable Object second,
      @Nullable Object third,
      @Nullable Object @Nullable [] all) {
    if (!snapshot.isCurrent() || pulse.isDrainer()) {
      return false;
    }
    Extras extras = (needs & ~Needs.CONTEXT) == 0 ? null : extras(loggerClass, marker, location);
    // A caller that would soon have to wait for the consumer does better to take work off it.
    boolean behind = ring.isBehind();
    if (all != null
        || !(Arguments.mayBeDeferred(first, behind)
            && Arguments.mayBeDeferred(second, behind)
            && Arguments.mayBeDeferred(third, behind))) {
      @Nullable Object[] frozen =
          all != null
              ? Arrays.copyOf(all, count, Object[].class)
              : new Object[] {first, second, third};
      if (!Arguments.freezeAll(frozen, behind)) {
        return false;
      }
      if (all != null) {
        extras = extras == null ? new Extras() : extras;
        extras.arguments = frozen;
      } else {
        first = frozen[0];
        second = frozen[1];
        third = frozen[2];
      }
    }
    long millis =
        extras != null && Needs.has(needs, Needs.DETAIL)
            ? detail(extras)
            : CLOCK.currentTimeMillis();
    Map<String, String> context = Needs.has(needs, Needs.CONTEXT) ? context() : null;
    int weight =
        template.length()
            + Arguments.weigh(first)
            + Arguments.weigh(second)
            + Arguments.weigh(third)
            + Arguments.weighContext(context)
            + (extras == null ? 0 : extras.weigh());

    boolean needsOnlyASlot = !waits && intake.isDirect() && ring.isLight(weight);
    long sequence = needsOnlyASlot ? ring.tryClaim() : Ring.FULL;
    boolean sent;
    Event event = sequence == Ring.FULL ? new Event() : slots[(int) sequence & (slots.length - 1)];
    try {
      event.weight = weight;
      // Retirement may have begun since the first look. The slot is then published empty.
      sent = sequence == Ring.FULL || intake.isDirect();
      if (sent) {
        event.site = site;
        event.timeMillis = millis;
        event.thread = Thread.currentThread().getName();
        event.template = template;
        event.context = context;
        event.setExtras(extras);
        event.setArguments(count, first, second, third);
      }
      if (sequence != Ring.FULL) {
        ring.publish(sequence);
      }
    } catch (Throwable failure) {
      event.abandoned = true;
      throw failure;
    }
    if (sequence != Ring.FULL) {
      ring.announce(sequence);
    } else {
      sent = intake.trySubmit(event);
    }
    if (sent) {
      for (Filter counter : counters) {
        counter.filter(forCounters);
      }
    }
    return sent;
  }

  private static @Nullable Map<String, String> context() {
    Map<String, String> context = ThreadContext.getImmutableContext();
    return context.isEmpty() ? null : context;
  }

  @SuppressWarnings("deprecation") // Its replacement is newer than Java 17.
  private static long detail(Extras extras) {
    MutableInstant now = new MutableInstant();
    now.initFrom(CLOCK);
    extras.nanoOfMillisecond = now.getNanoOfMillisecond();
    extras.threadId = Thread.currentThread().getId();
    extras.threadPriority = Thread.currentThread().getPriority();
    return now.getEpochMillisecond();
  }
}
