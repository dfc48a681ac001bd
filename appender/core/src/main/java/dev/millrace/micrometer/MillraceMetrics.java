package dev.millrace.micrometer;

import dev.millrace.engine.RingWatch;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Publishes the health of every ring, including those that start later, as {@code millrace.*}
 * meters tagged {@code ring}. The figures are read at each scrape, so log calls pay nothing.
 */
public final class MillraceMetrics implements MeterBinder, AutoCloseable {
  /** Any thread may bind or close. */
  private final Queue<RingWatch> watches = new ConcurrentLinkedQueue<>();

  /** Creates a binder that has no registry yet. */
  public MillraceMetrics() {}

  @Override
  public void bindTo(MeterRegistry registry) {
    watches.add(RingWatch.open((name, ring) -> new RingMeters(registry, name, ring)::remove));
  }

  /** Removes the meters, and lets go of the registries. */
  @Override
  public void close() {
    for (RingWatch watch = watches.poll(); watch != null; watch = watches.poll()) {
      watch.close();
    }
  }
}
