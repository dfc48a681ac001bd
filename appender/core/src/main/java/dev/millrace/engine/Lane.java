package dev.millrace.engine;

import dev.millrace.capture.Target;
import java.util.ArrayList;
import java.util.List;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.filter.CompositeFilter;
import org.apache.logging.log4j.core.filter.Filterable;
import org.jspecify.annotations.Nullable;

/**
 * A reference to a target, with the reference's own level and filter. Filters are always asked on
 * the calling thread.
 */
public record Lane(Target target, @Nullable Level level, @Nullable Filter filter) {
  public boolean allows(Level eventLevel) {
    return level == null || eventLevel.intLevel() <= level.intLevel();
  }

  boolean accepts(LogEvent event) {
    return (filter == null || filter.filter(event) != Filter.Result.DENY)
        && allows(event.getLevel())
        && !(target.appender() instanceof Filterable own && denies(own.getFilter(), event));
  }

  /** Asks a filter as Log4j would, but passes over a {@link Divert}. */
  public static boolean denies(@Nullable Filter filter, LogEvent event) {
    return decide(filter, event) == Filter.Result.DENY;
  }

  private static Filter.Result decide(@Nullable Filter filter, LogEvent event) {
    if (filter instanceof CompositeFilter composite) {
      for (Filter each : composite.getFiltersArray()) {
        Filter.Result result = decide(each, event);
        if (result == Filter.Result.ACCEPT || result == Filter.Result.DENY) {
          return result;
        }
      }
      return Filter.Result.NEUTRAL;
    }
    return filter == null || filter instanceof Divert
        ? Filter.Result.NEUTRAL
        : filter.filter(event);
  }

  /** The single filters that a filter is made of. */
  public static List<Filter> partsOf(@Nullable Filter filter) {
    List<Filter> parts = new ArrayList<>();
    if (filter instanceof CompositeFilter composite) {
      for (Filter each : composite.getFiltersArray()) {
        parts.addAll(partsOf(each));
      }
    } else if (filter != null) {
      parts.add(filter);
    }
    return parts;
  }
}
