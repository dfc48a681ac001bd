package dev.millrace.micrometer;

import dev.millrace.RingMXBean;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One ring's meters in one registry. Meters hold their ring weakly, so this holds it for them. */
final class RingMeters {
  /** Each has a series from the start, or an alert on its increase would miss the first drop. */
  private static final List<String> LEVELS =
      List.of("TRACE", "DEBUG", "INFO", "WARN", "ERROR", "FATAL");

  private final MeterRegistry registry;
  private final RingMXBean ring;
  private final Tags tags;
  private final List<Meter> meters = new ArrayList<>();

  RingMeters(MeterRegistry registry, String name, RingMXBean ring) {
    this.registry = registry;
    this.ring = ring;
    this.tags = Tags.of("ring", name);
    addGauges();
    addCounters();
  }

  private void addGauges() {
    gauge("buffer.size", null, "Events that the ring holds", RingMXBean::getBufferSize);
    gauge(
        "buffer.recommended.size",
        null,
        "A size that would have held every burst so far",
        RingMXBean::getRecommendedBufferSize);
    gauge("depth", null, "Events accepted and not yet written", RingMXBean::getDepth);
    gauge("depth.peak", null, "The greatest depth so far", RingMXBean::getPeakDepth);
    gauge("queued", "bytes", "Text that the queued events hold", RingMXBean::getQueuedBytes);
    gauge(
        "oldest.event.age",
        "seconds",
        "How long the next event to be written has waited",
        r -> r.getOldestEventAgeMillis() / 1e3);
    gauge("stalled", null, "1 while the writer is stuck", r -> r.isStalled() ? 1 : 0);
    gauge("failing", null, "1 while an appender is failing", r -> r.isFailing() ? 1 : 0);
    gauge(
        "slow.routes",
        null,
        "Parts of the configuration that are off the fast path or synchronous",
        r -> r.getSlowRoutes().size());
  }

  private void addCounters() {
    events("written", tags, "Events that reached all of their appenders", RingMXBean::getWritten);
    events("printed", tags, "Events sent to a standard stream instead", RingMXBean::getPrinted);
    events("failed", tags, "Events that an appender failed on", RingMXBean::getFailed);
    for (String level : LEVELS) {
      dropped(level.toLowerCase(Locale.ROOT), r -> r.getDroppedByLevel().getOrDefault(level, 0L));
    }
    dropped("other", RingMeters::droppedAtCustomLevels);
    meters.add(
        FunctionCounter.builder("millrace.blocked", ring, r -> r.getBlockedMillis() / 1e3)
            .tags(tags)
            .baseUnit("seconds")
            .description("Time that callers spent waiting for room, summed over them")
            .register(registry));
  }

  private static double droppedAtCustomLevels(RingMXBean ring) {
    return ring.getDroppedByLevel().entrySet().stream()
        .filter(count -> !LEVELS.contains(count.getKey()))
        .mapToLong(Map.Entry::getValue)
        .sum();
  }

  private void dropped(String level, ToDoubleFunction<RingMXBean> count) {
    events("dropped", tags.and("level", level), "Events that were given up", count);
  }

  private void events(String fate, Tags with, String help, ToDoubleFunction<RingMXBean> count) {
    meters.add(
        FunctionCounter.builder("millrace.events." + fate, ring, count)
            .tags(with)
            .description(help)
            .register(registry));
  }

  private void gauge(
      String name, @Nullable String unit, String help, ToDoubleFunction<RingMXBean> value) {
    meters.add(
        Gauge.builder("millrace." + name, ring, value)
            .tags(tags)
            .baseUnit(unit)
            .description(help)
            .register(registry));
  }

  void remove() {
    meters.forEach(registry::remove);
  }
}
