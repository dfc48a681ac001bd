package dev.millrace.engine;

import dev.millrace.ring.Report;
import java.util.HashMap;
import java.util.Map;

/**
 * Reports mistakes in the configuration. One start can configure Log4j several times over, so a
 * message is not repeated within a minute. A later reload that still has the mistake says it again.
 */
public final class Mistakes {
  private static final long QUIET_NANOS = 60_000_000_000L;

  /** When each message was said. Guarded by the class's lock. */
  private static final Map<String, Long> SAID = new HashMap<>();

  private Mistakes() {}

  public static void report(String message) {
    if (isNews(message)) {
      Report.now(message);
    }
  }

  private static synchronized boolean isNews(String message) {
    long now = System.nanoTime();
    SAID.values().removeIf(then -> now - then > QUIET_NANOS);
    return SAID.putIfAbsent(message, now) == null;
  }
}
