package shop;

import dev.millrace.Millrace;
import io.opentelemetry.api.GlobalOpenTelemetry;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.context.Scope;
import java.time.Duration;
import org.apache.logging.log4j.LogManager;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs inside two spans and outside any. Each message names the ids that its line should carry. */
public final class Traced {
  private static final Logger LOG = LoggerFactory.getLogger(Traced.class);

  private Traced() {}

  public static void main(String[] args) {
    for (int i = 0; i < 2; i++) {
      Span span = GlobalOpenTelemetry.getTracer("shop").spanBuilder("order").startSpan();
      String ids = span.getSpanContext().getTraceId() + " " + span.getSpanContext().getSpanId();
      try (Scope scope = span.makeCurrent()) {
        LOG.info("slf4j in {}", ids);
        LOG.atInfo().log("fluent in {}", ids);
        LogManager.getLogger(Traced.class).info("log4j in {}", ids);
      } finally {
        span.end();
      }
    }
    LOG.info("outside");
    Millrace.flush(Duration.ofMinutes(1));
    Millrace.stats().forEach(System.out::println);
  }
}
