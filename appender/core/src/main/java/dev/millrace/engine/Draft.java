package dev.millrace.engine;

import dev.millrace.capture.Capture;
import dev.millrace.capture.Event;
import dev.millrace.capture.Needs;
import dev.millrace.capture.Site;
import dev.millrace.capture.Target;
import dev.millrace.ring.Report;
import dev.millrace.write.StreamTarget;
import java.util.Arrays;
import java.util.Objects;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.LogEvent;
import org.jspecify.annotations.Nullable;

/**
 * One of Log4j's events being made into one of ours, a target at a time, on the calling thread.
 * Once made, a draft must be submitted.
 */
final class Draft {
  private static final Target[] NO_TARGETS = {};

  final Intake intake;
  final LogEvent source;

  /** Whether the intake is retired, so that the line must be written before the call goes on. */
  final boolean late;

  private final Event event;
  private final String logger;
  private final Level level;
  private Target[] targets = NO_TARGETS;

  Draft(Intake intake, LogEvent source) {
    this.intake = intake;
    this.source = source;
    this.event = Capture.begin(source);
    this.logger = Objects.requireNonNullElse(source.getLoggerName(), "");
    this.level = Objects.requireNonNullElse(source.getLevel(), Level.OFF);
    this.late = !intake.enter();
  }

  /** Runs filters, layouts and {@code toString}; whatever they throw costs this line only. */
  void add(Lane lane) {
    Target target = lane.target();
    try {
      if (lane.accepts(source)) {
        addTarget(target, capture(target));
      }
    } catch (Throwable failure) {
      event.editExtras().failed = true;
      Report.occasionally(
          intake.mill
              + " lost a line for appender '"
              + target.appender().getName()
              + "': "
              + failure);
    }
  }

  /** Returns the line if it had to be made here. */
  private byte @Nullable [] capture(Target target) {
    if (target instanceof StreamTarget stream && !isDeferrable(stream)) {
      return stream.encoder().render(source);
    }
    Capture.add(event, source, target.needs());
    return null;
  }

  private boolean isDeferrable(StreamTarget target) {
    return target.encoder().whyOnCaller() == null
        && Capture.isDeferrable(source)
        && (source.getThrown() == null || defersThrowables(target))
        // Targets share the slot's location, which a logger further up may yet switch on.
        && (!Needs.has(target.needs(), Needs.LOCATION) || source.getSource() != null)
        && (!Needs.has(target.needs(), Needs.CONTEXT) || Capture.hasTextContext(source));
  }

  /** The journal needs the line now, and a stack trace is too slow to make under its lock. */
  private boolean defersThrowables(StreamTarget target) {
    return intake.admission().journaling() == null && target.encoder().defersThrowables();
  }

  private void addTarget(Target target, byte @Nullable [] line) {
    int index = targets.length;
    byte[][] lines = event.extras().rendered;
    if (line != null || lines != null) {
      lines = lines == null ? new byte[index + 1][] : Arrays.copyOf(lines, index + 1);
      lines[index] = line;
      event.editExtras().rendered = lines;
      event.weight += line == null ? 0 : line.length;
    }
    targets = Arrays.copyOf(targets, index + 1);
    targets[index] = target;
  }

  void submit() {
    try {
      event.site = new Site(logger, level, targets);
      if (targets.length == 0) {
        intake.mill.books.failed(event.extras().failed ? 1 : 0);
      } else if ((late || Exit.hasBegun()) && allTargetsAreClosed()) {
        intake.admission().print(event);
      } else {
        intake.admission().submit(event, late);
      }
    } catch (Throwable failure) {
      intake.mill.books.failed(1);
      Report.occasionally(intake.mill + " lost a line: " + failure);
    } finally {
      if (!late) {
        intake.leave();
      }
    }
  }

  private boolean allTargetsAreClosed() {
    for (Target target : targets) {
      if (!target.isClosed()) {
        return false;
      }
    }
    return true;
  }
}
