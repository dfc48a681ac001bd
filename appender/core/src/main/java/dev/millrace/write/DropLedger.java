package dev.millrace.write;

import dev.millrace.capture.Event;
import dev.millrace.capture.Target;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.logging.log4j.Level;
import org.jspecify.annotations.Nullable;

/**
 * Drops that the log has not yet been told of. A caller that drops has been promised no waiting, so
 * there is no lock: callers replace an immutable tally, and the drain swaps it for an empty one.
 */
public final class DropLedger {
  record Summary(String message, List<Target> targets) {}

  private record Tally(
      Map<Level, Long> counts, Map<Object, Target> targets, long firstMillis, long lastMillis) {
    Tally plus(Event event) {
      Map<Level, Long> more = new TreeMap<>(counts);
      more.merge(event.site().level, 1L, Long::sum);
      Map<Object, Target> reached = targets;
      for (Target target : event.site().targets) {
        if (reached.get(destination(target)) != target) {
          reached = new LinkedHashMap<>(reached);
          reached.put(destination(target), target);
        }
      }
      long millis = event.timeMillis;
      return new Tally(more, reached, Math.min(firstMillis, millis), Math.max(lastMillis, millis));
    }

    boolean isEmpty() {
      return counts.isEmpty();
    }

    String describe() {
      long total = 0;
      StringJoiner levels = new StringJoiner(", ", " (", ")");
      for (Map.Entry<Level, Long> entry : counts.entrySet()) {
        total += entry.getValue();
        levels.add(entry.getKey() + " " + entry.getValue());
      }
      String span = Instant.ofEpochMilli(firstMillis) + " to " + Instant.ofEpochMilli(lastMillis);
      return "dropped " + total + " events" + levels + " from " + span;
    }
  }

  private static final Tally NONE = new Tally(Map.of(), Map.of(), Long.MAX_VALUE, Long.MIN_VALUE);

  private final AtomicReference<Tally> pending = new AtomicReference<>(NONE);

  /** Returns whether this is the first drop since the last notice. */
  public boolean add(Event event) {
    return pending.getAndUpdate(tally -> tally.plus(event)).isEmpty();
  }

  /** Across a reload two targets may lead to one log, which must be told only once. */
  private static Object destination(Target target) {
    return target instanceof StreamTarget stream
        ? stream.outlet().manager()
        : target.appender().getName();
  }

  /** For when the log itself can no longer be told. */
  public String describePending() {
    Tally tally = Objects.requireNonNull(pending.get());
    return tally.isEmpty() ? "" : " It also " + tally.describe() + ".";
  }

  @Nullable Summary take(String ringName) {
    Tally tally = pending.getAndSet(NONE);
    return tally.isEmpty()
        ? null
        : new Summary(
            "Ring '" + ringName + "' " + tally.describe(), List.copyOf(tally.targets().values()));
  }
}
