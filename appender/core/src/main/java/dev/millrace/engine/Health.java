package dev.millrace.engine;

import dev.millrace.RingStats;
import dev.millrace.capture.Event;
import dev.millrace.config.Settings;
import dev.millrace.ring.Books;
import dev.millrace.ring.Ring;
import java.time.Duration;
import java.util.List;
import org.apache.logging.log4j.core.util.ClockFactory;

/** Reads a ring's health. It costs the log calls nothing: all of it is worked out on request. */
final class Health {
  private Health() {}

  static RingStats of(Mill mill) {
    Ring<Event> ring = mill.channel.ring();
    Books books = mill.books;
    Settings settings = mill.settings();
    return new RingStats(
        mill.name,
        settings.bufferSize(),
        ring.depth(),
        ring.peakDepth(),
        ring.queuedBytes(),
        oldestAge(mill),
        books.written(),
        books.printed(),
        books.droppedByLevel(),
        books.failed(),
        Duration.ofNanos(books.blockedNanos()),
        mill.pulse.isStalled(),
        mill.dispatcher.isFailing(),
        recommendedSize(mill),
        settings.describe(),
        slowRoutes(mill));
  }

  static int recommendedSize(Mill mill) {
    return mill.bursts.recommendedSize(
        mill.settings().bufferSize(), mill.channel.ring().peakDepth());
  }

  static List<String> slowRoutes(Mill mill) {
    List<Intake> intakes = List.copyOf(mill.intakes);
    return intakes.isEmpty() ? List.of() : Notes.on(intakes.get(intakes.size() - 1));
  }

  static Duration oldestAge(Mill mill) {
    Event oldest = mill.channel.ring().oldest();
    long now = ClockFactory.getClock().currentTimeMillis();
    return Duration.ofMillis(oldest == null ? 0 : Math.max(0, now - oldest.timeMillis));
  }
}
