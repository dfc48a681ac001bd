package dev.millrace.write;

import dev.millrace.capture.Event;
import dev.millrace.capture.Target;
import dev.millrace.ring.SpinLock;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.apache.logging.log4j.Level;
import org.jspecify.annotations.Nullable;

/**
 * Drops that the log has not yet been told of. Callers add, and the drain takes, under its lock.
 */
public final class DropLedger {
  record Summary(String message, List<Target> targets) {}

  private final SpinLock lock = new SpinLock();
  private final Map<Level, long[]> counts = new TreeMap<>();
  private final Map<Object, Target> targets = new LinkedHashMap<>();
  private long firstMillis;
  private long lastMillis;

  /** Returns whether this is the first drop since the last notice. */
  public boolean add(Event event) {
    lock.lock();
    try {
      boolean first = counts.isEmpty();
      firstMillis = first ? event.timeMillis : Math.min(firstMillis, event.timeMillis);
      lastMillis = first ? event.timeMillis : Math.max(lastMillis, event.timeMillis);
      counts.computeIfAbsent(event.site().level, unused -> new long[1])[0]++;
      for (Target target : event.site().targets) {
        targets.put(destination(target), target);
      }
      return first;
    } finally {
      lock.unlock();
    }
  }

  /** Across a reload two targets may lead to one log, which must be told only once. */
  private static Object destination(Target target) {
    return target instanceof StreamTarget stream
        ? stream.outlet().manager()
        : target.appender().getName();
  }

  /** For when the log itself can no longer be told. */
  public String describePending() {
    lock.lock();
    try {
      return counts.isEmpty() ? "" : " It also " + describe() + ".";
    } finally {
      lock.unlock();
    }
  }

  @Nullable Summary take(String ringName) {
    lock.lock();
    try {
      if (counts.isEmpty()) {
        return null;
      }
      Summary summary =
          new Summary("Ring '" + ringName + "' " + describe(), List.copyOf(targets.values()));
      counts.clear();
      targets.clear();
      return summary;
    } finally {
      lock.unlock();
    }
  }

  private String describe() {
    long total = 0;
    StringJoiner levels = new StringJoiner(", ", " (", ")");
    for (Map.Entry<Level, long[]> entry : counts.entrySet()) {
      total += entry.getValue()[0];
      levels.add(entry.getKey() + " " + entry.getValue()[0]);
    }
    String span = Instant.ofEpochMilli(firstMillis) + " to " + Instant.ofEpochMilli(lastMillis);
    return "dropped " + total + " events" + levels + " from " + span;
  }
}
