package dev.millrace.engine;

import dev.millrace.ring.ConsumerThread;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.filter.AbstractFilter;
import org.apache.logging.log4j.core.filter.Filterable;
import org.apache.logging.log4j.core.util.Log4jThread;
import org.jspecify.annotations.Nullable;

/**
 * Puts an appender behind a ring without moving it. As the appender's first filter, it queues the
 * event and denies it. The graph keeps the user's own appenders, and every path to one of them (a
 * logger, a router, a reference added in code) goes through the same ring, in order.
 */
public final class Divert extends AbstractFilter {
  private final Inlet inlet;

  private Divert(Inlet inlet) {
    this.inlet = inlet;
  }

  /** The appender must be {@link Filterable}, and one of those that the intake was opened with. */
  public static void install(Appender appender, Intake intake) {
    Filterable filterable = (Filterable) appender;
    Filter own = filterable.getFilter();
    filterable.removeFilter(own);
    Lane lane = new Lane(intake.target(appender), null, null);
    filterable.addFilter(new Divert(new Inlet(intake, List.of(lane))));
    Lane.partsOf(own).forEach(filterable::addFilter);
  }

  /** The inlet that takes the appender's events, whether it is diverted or is a ring itself. */
  public static @Nullable Inlet inletOf(Appender appender) {
    if (appender instanceof Inlet.Holder holder) {
      return holder.inlet();
    }
    List<Filter> filters =
        Lane.partsOf(appender instanceof Filterable own ? own.getFilter() : null);
    return !filters.isEmpty() && filters.get(0) instanceof Divert divert ? divert.inlet : null;
  }

  @Override
  public Result filter(LogEvent event) {
    Intake intake = inlet.intake();
    Call call = Call.current();
    // An event that a wrapped appender passes on has been queued once already.
    if (call == null && (intake.pulse().isDrainer() || isAQueuesThread())) {
      event.setEndOfBatch(true);
      return Result.NEUTRAL;
    }
    if (call == null) {
      inlet.send(event);
    } else {
      call.add(intake, inlet.lanes().get(0), event);
    }
    return Result.DENY;
  }

  /** Ours, or that of one of Log4j's queues that could not be taken over. */
  private static boolean isAQueuesThread() {
    Thread thread = Thread.currentThread();
    return thread instanceof ConsumerThread || thread instanceof Log4jThread;
  }

  /** An appender stops its filters before it closes its stream. */
  @Override
  public boolean stop(long timeout, TimeUnit unit) {
    inlet.intake().drain();
    return super.stop(timeout, unit);
  }

  @Override
  protected boolean equalsImpl(Object other) {
    return this == other;
  }
}
