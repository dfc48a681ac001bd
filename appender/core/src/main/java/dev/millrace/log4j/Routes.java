package dev.millrace.log4j;

import dev.millrace.engine.Notes;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.LoggerConfig;

/** A context's routes, shared by all the loggers under each logger configuration. */
final class Routes {
  private final Map<LoggerConfig, Map<Level, Route>> known = new ConcurrentHashMap<>();

  Route from(LoggerConfig origin, Level level) {
    Map<Level, Route> byLevel = known.get(origin);
    if (byLevel == null) {
      byLevel = new ConcurrentHashMap<>();
      known.put(origin, byLevel);
    }
    Route route = byLevel.get(level);
    if (route == null || !route.snapshot().isCurrent()) {
      route = RoutePlanner.plan(origin, level);
      byLevel.put(level, route);
    }
    return route;
  }

  void clear() {
    known.clear();
  }

  List<String> explain(Configuration configuration) {
    Set<LoggerConfig> configs = new LinkedHashSet<>(List.of(configuration.getRootLogger()));
    configs.addAll(configuration.getLoggers().values());
    configs.removeIf(Notes::isInternal);
    Set<String> notes = new LinkedHashSet<>();
    Set<String> ofRoot = new LinkedHashSet<>();
    for (LoggerConfig config : configs) {
      for (Level level : List.of(Level.ERROR, Level.WARN, Level.INFO, Level.DEBUG, Level.TRACE)) {
        String why = RoutePlanner.plan(config, level).whyIndirect();
        if (why.isEmpty() || !level.isMoreSpecificThan(config.getLevel())) {
          continue;
        }
        if (config == configuration.getRootLogger() ? ofRoot.add(why) : !ofRoot.contains(why)) {
          notes.add("logger '" + config + "' goes through Log4j's own logger: " + why);
        }
      }
    }
    return new ArrayList<>(notes);
  }
}
