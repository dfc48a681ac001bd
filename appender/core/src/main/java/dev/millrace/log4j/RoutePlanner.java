package dev.millrace.log4j;

import dev.millrace.capture.Needs;
import dev.millrace.capture.Target;
import dev.millrace.engine.Divert;
import dev.millrace.engine.Inlet;
import dev.millrace.engine.Intake;
import dev.millrace.engine.Lane;
import dev.millrace.write.StreamTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.AbstractLogEvent;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.config.AppenderControl;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.apache.logging.log4j.core.filter.AbstractFilterable;
import org.jspecify.annotations.Nullable;

/** Walks Log4j's graph once for a logger and a level, if every such call would walk it alike. */
final class RoutePlanner {
  private static final String CORE = "org.apache.logging.log4j.core.";

  private static final Set<String> PLAIN_LOGGERS =
      Set.of(
          CORE + "config.LoggerConfig",
          "org.springframework.boot.logging.log4j2.Log4J2LoggingSystem$LevelSetLoggerConfig");

  private static final Set<String> PLAIN_EVENT_FACTORIES =
      Set.of(CORE + "impl.ReusableLogEventFactory", CORE + "impl.DefaultLogEventFactory");

  private static final Set<String> LEVEL_FILTERS =
      Set.of(
          CORE + "filter.ThresholdFilter",
          CORE + "filter.LevelRangeFilter",
          CORE + "filter.LevelMatchFilter",
          CORE + "filter.DenyAllFilter",
          Divert.class.getName());

  /** Counts events by level and has no opinion of them. */
  private static final String MICROMETER_FILTER =
      "io.micrometer.core.instrument.binder.logging.Log4j2Metrics$MetricsFilter";

  /** All that the filters above look at. */
  private static final class LevelOnly extends AbstractLogEvent {
    private static final long serialVersionUID = 1L;
    private final Level level;

    LevelOnly(Level level) {
      this.level = level;
    }

    @Override
    public Level getLevel() {
      return level;
    }
  }

  private final LogEvent event;
  private final GraphSnapshot snapshot = new GraphSnapshot();
  private final List<Target> targets = new ArrayList<>();
  private final List<Filter> counters = new ArrayList<>();
  private @Nullable Intake intake;
  private boolean locationAllowed = true;
  private int needs;

  private RoutePlanner(Level level) {
    this.event = new LevelOnly(level);
  }

  static Route plan(LoggerConfig origin, Level level) {
    RoutePlanner planner = new RoutePlanner(level);
    try {
      planner.walk(origin);
      return new Route(origin, planner.snapshot, planner.finish(), "");
    } catch (Indirect reason) {
      return new Route(origin, planner.snapshot, null, String.valueOf(reason.getMessage()));
    }
  }

  private void walk(LoggerConfig origin) throws Indirect {
    if (Surroundings.AGENT != null) {
      throw new Indirect("the agent " + Surroundings.AGENT + " watches Log4j's logger");
    }
    for (LoggerConfig config = origin; config != null; config = GraphSnapshot.next(config)) {
      AppenderControl[] controls = snapshot.watch(config, GraphAccess.controls(config));
      if (!PLAIN_LOGGERS.contains(config.getClass().getName())
          || !PLAIN_EVENT_FACTORIES.contains(config.getLogEventFactory().getClass().getName())) {
        throw new Indirect("logger '" + config + "' has code of its own");
      }
      if (config == origin && config.getPropertyList() != null) {
        throw new Indirect("it has properties");
      }
      if (!passesLogger(config.getFilter())) {
        return;
      }
      locationAllowed &= config.isIncludeLocation();
      for (AppenderControl control : controls) {
        follow(control);
      }
    }
  }

  private boolean passesLogger(@Nullable Filter filter) throws Indirect {
    for (Filter part : Lane.partsOf(filter)) {
      if (part.getClass().getName().equals(MICROMETER_FILTER)) {
        counters.add(part);
        continue;
      }
      requireLevelOnly(part);
      Filter.Result result = part.filter(event);
      if (result != Filter.Result.NEUTRAL) {
        return result == Filter.Result.ACCEPT;
      }
    }
    return true;
  }

  private void follow(AppenderControl control) throws Indirect {
    Level threshold = GraphAccess.level(control);
    if (!passes(control.getFilter())
        || (threshold != null && threshold.intLevel() < event.getLevel().intLevel())) {
      return;
    }
    Appender appender = control.getAppender();
    boolean passes = passesOwnFilter(appender);
    Inlet inlet = Divert.inletOf(appender);
    if (passes && inlet == null) {
      throw new Indirect("appender '" + appender.getName() + "' is synchronous");
    }
    if (passes && inlet != null) {
      enter(inlet);
    }
  }

  private void enter(Inlet inlet) throws Indirect {
    for (Lane lane : inlet.lanes()) {
      Target target = lane.target();
      if (!passes(lane.filter())
          || !lane.allows(event.getLevel())
          || !passesOwnFilter(target.appender())) {
        continue;
      }
      if (!(target instanceof StreamTarget stream) || stream.encoder().whyOnCaller() != null) {
        throw new Indirect("appender '" + target.appender().getName() + "' needs Log4j's event");
      }
      if (intake != null && intake != inlet.intake()) {
        throw new Indirect("it writes to more than one ring");
      }
      intake = inlet.intake();
      needs |= target.needs();
      targets.add(target);
    }
  }

  private boolean passesOwnFilter(Appender appender) throws Indirect {
    return !(appender instanceof AbstractFilterable own) || passes(snapshot.watchFilterOf(own));
  }

  private boolean passes(@Nullable Filter filter) throws Indirect {
    for (Filter part : Lane.partsOf(filter)) {
      requireLevelOnly(part);
    }
    return !Lane.denies(filter, event);
  }

  private static void requireLevelOnly(Filter filter) throws Indirect {
    if (!LEVEL_FILTERS.contains(filter.getClass().getName())) {
      throw new Indirect(filter.getClass().getName() + " is asked about each event");
    }
  }

  private @Nullable Sender finish() throws Indirect {
    if (Needs.has(needs, Needs.LOCATION) && !locationAllowed) {
      throw new Indirect("includeLocation is off for a layout that shows the location");
    }
    if (Needs.has(needs, Needs.CONTEXT) && !Surroundings.Context.IS_THREAD_MAP_ONLY) {
      throw new Indirect("context data also comes from a provider or a custom map");
    }
    return intake == null ? null : new Sender(snapshot, intake, targets, needs, counters, event);
  }
}
