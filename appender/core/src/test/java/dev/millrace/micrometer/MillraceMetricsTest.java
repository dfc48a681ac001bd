package dev.millrace.micrometer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import dev.millrace.MillraceAppender;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.NullConfiguration;
import org.apache.logging.log4j.core.config.Property;
import org.apache.logging.log4j.core.impl.Log4jLogEvent;
import org.apache.logging.log4j.message.SimpleMessage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MillraceMetricsTest {
  private static final String RING = "metered";

  private final MeterRegistry registry = new SimpleMeterRegistry();
  private final MillraceMetrics metrics = new MillraceMetrics();
  private final CompletableFuture<Void> gate = new CompletableFuture<>();

  @AfterEach
  void close() {
    gate.complete(null);
    metrics.close();
  }

  @Test
  void showsAnOverflowOfAKnownSize() {
    MillraceAppender ring = startRing();
    metrics.bindTo(registry);
    for (int i = 0; i < 13; i++) {
      ring.append(event(Level.INFO));
    }
    ring.append(event(Level.DEBUG));
    ring.append(event(Level.forName("CHATTER", 550)));
    System.gc();

    assertThat(value("millrace.buffer.size")).isEqualTo(10);
    assertThat(value("millrace.depth")).isEqualTo(10);
    assertThat(value("millrace.queued")).isPositive();
    assertThat(value("millrace.oldest.event.age")).isBetween(60.0, 600.0);
    assertThat(value("millrace.events.written")).isZero();
    assertThat(value("millrace.events.dropped", "level", "info")).isEqualTo(3);
    assertThat(value("millrace.events.dropped", "level", "debug")).isEqualTo(1);
    assertThat(value("millrace.events.dropped", "level", "other")).isEqualTo(1);
    assertThat(value("millrace.events.dropped", "level", "error")).isZero();

    gate.complete(null);
    assertThat(Millrace.flush(Duration.ofMinutes(1))).isTrue();
    assertThat(value("millrace.events.written")).isEqualTo(10);
    assertThat(value("millrace.depth.peak")).isEqualTo(10);
    ring.stop();
  }

  @Test
  void followsRingsAsTheyStartAndStop() {
    metrics.bindTo(registry);
    assertThat(metersOf(RING)).isEmpty();

    MillraceAppender first = startRing();
    MillraceAppender namesake = startRing();
    assertThat(metersOf(RING)).isNotEmpty().hasSameSizeAs(metersOf(RING + "#2"));

    first.stop();
    assertThat(metersOf(RING)).isEmpty();
    assertThat(metersOf(RING + "#2")).isNotEmpty();

    metrics.close();
    MillraceAppender afterTheClose = startRing();
    assertThat(registry.getMeters()).isEmpty();
    namesake.stop();
    afterTheClose.stop();
  }

  private Collection<Meter> metersOf(String ring) {
    return registry.getMeters().stream()
        .filter(meter -> ring.equals(meter.getId().getTag("ring")))
        .toList();
  }

  private double value(String name, String... tags) {
    return registry
        .get(name)
        .tag("ring", RING)
        .tags(tags)
        .meter()
        .measure()
        .iterator()
        .next()
        .getValue();
  }

  private static LogEvent event(Level level) {
    return Log4jLogEvent.newBuilder()
        .setLoggerName("shop")
        .setLevel(level)
        .setTimeMillis(System.currentTimeMillis() - 60_000)
        .setMessage(new SimpleMessage("an order"))
        .build();
  }

  private MillraceAppender startRing() {
    Configuration configuration = new NullConfiguration();
    AbstractAppender held =
        new AbstractAppender("held", null, null, true, Property.EMPTY_ARRAY) {
          @Override
          public void append(LogEvent event) {
            gate.join();
          }
        };
    held.start();
    configuration.addAppender(held);
    MillraceAppender ring =
        MillraceAppender.newBuilder(RING, configuration)
            .set("bufferSize", "10")
            .set("overflow", "drop")
            .addAppenderRef("held")
            .build();
    ring.start();
    return ring;
  }
}
