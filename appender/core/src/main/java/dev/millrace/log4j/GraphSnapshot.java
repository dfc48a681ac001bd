package dev.millrace.log4j;

import java.util.Arrays;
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

    Link(LoggerConfig config, AppenderControlArraySet set) {
      this.config = config;
      this.filter = config.getFilter();
      this.next = next(config);
      this.factory = config.getLogEventFactory();
      this.set = set;
      this.controls = set.get();
    }
  }

  private record Gate(AbstractFilterable appender, @Nullable Filter filter) {}

  private Link[] links = {};
  private Gate[] gates = {};

  static @Nullable LoggerConfig next(LoggerConfig config) {
    return config.isAdditive() ? config.getParent() : null;
  }

  /** Call before reading anything else of the logger, so that a change in between is noticed. */
  AppenderControl[] watch(LoggerConfig config, AppenderControlArraySet set) {
    Link link = new Link(config, set);
    links = Arrays.copyOf(links, links.length + 1);
    links[links.length - 1] = link;
    return link.controls;
  }

  @Nullable Filter watchFilterOf(AbstractFilterable appender) {
    Gate gate = new Gate(appender, appender.getFilter());
    gates = Arrays.copyOf(gates, gates.length + 1);
    gates[gates.length - 1] = gate;
    return gate.filter;
  }

  boolean isCurrent() {
    for (Link link : links) {
      LoggerConfig config = link.config;
      if (link.set.get() != link.controls
          || config.getFilter() != link.filter
          || next(config) != link.next
          || config.getLogEventFactory() != link.factory) {
        return false;
      }
    }
    for (Gate gate : gates) {
      if (gate.appender.getFilter() != gate.filter) {
        return false;
      }
    }
    return true;
  }
}
