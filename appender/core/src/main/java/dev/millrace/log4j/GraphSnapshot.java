package dev.millrace.log4j;

import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.config.AppenderControl;
import org.apache.logging.log4j.core.config.AppenderControlArraySet;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.apache.logging.log4j.core.filter.AbstractFilterable;
import org.apache.logging.log4j.core.impl.LogEventFactory;
import org.jspecify.annotations.Nullable;

/**
 * The parts of Log4j's graph that a route was worked out from. Log4j announces few of the changes
 * that code can make, so each call compares these with the live ones: a handful of cached loads. It
 * is filled before its route is published, and never after.
 */
final class GraphSnapshot {
  private static final class Link {
    final LoggerConfig config;
    final @Nullable Filter filter;
    final @Nullable LoggerConfig next;
    final LogEventFactory factory;
    final AppenderControlArraySet set;
    final AppenderControl[] controls;
    final @Nullable Link earlier;

    Link(LoggerConfig config, AppenderControlArraySet set, @Nullable Link earlier) {
      this.earlier = earlier;
      this.config = config;
      this.filter = config.getFilter();
      this.next = next(config);
      this.factory = config.getLogEventFactory();
      this.set = set;
      this.controls = set.get();
    }
  }

  private record Gate(
      AbstractFilterable appender, @Nullable Filter filter, @Nullable Gate earlier) {}

  // Chained, because setting up a loop over an array costs more than the one or two checks in it.
  private @Nullable Link links;
  private @Nullable Gate gates;

  static @Nullable LoggerConfig next(LoggerConfig config) {
    return config.isAdditive() ? config.getParent() : null;
  }

  /** Call before reading anything else of the logger, so that a change in between is noticed. */
  AppenderControl[] watch(LoggerConfig config, AppenderControlArraySet set) {
    links = new Link(config, set, links);
    return links.controls;
  }

  @Nullable Filter watchFilterOf(AbstractFilterable appender) {
    gates = new Gate(appender, appender.getFilter(), gates);
    return gates.filter;
  }

  boolean isCurrent() {
    for (Link link = links; link != null; link = link.earlier) {
      LoggerConfig config = link.config;
      if (link.set.get() != link.controls
          || config.getFilter() != link.filter
          || next(config) != link.next
          || config.getLogEventFactory() != link.factory) {
        return false;
      }
    }
    for (Gate gate = gates; gate != null; gate = gate.earlier) {
      if (gate.appender.getFilter() != gate.filter) {
        return false;
      }
    }
    return true;
  }
}
