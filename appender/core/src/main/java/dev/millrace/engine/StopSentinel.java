package dev.millrace.engine;

import java.util.concurrent.TimeUnit;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.LoggerConfig;

/**
 * A logger that nobody logs to. Log4j stops appenders in the order of their names' hash codes, but
 * it stops every logger before any appender, so this is where a ring drains.
 */
final class StopSentinel extends LoggerConfig {
  private final Runnable onStop;

  private StopSentinel(String name, Runnable onStop) {
    super(name, null, true);
    this.onStop = onStop;
  }

  static void install(Configuration configuration, String ringName, Runnable onStop) {
    String name = "dev.millrace.ring." + ringName;
    configuration.removeLogger(name);
    configuration.addLogger(name, new StopSentinel(name, onStop));
  }

  @Override
  public boolean stop(long timeout, TimeUnit unit) {
    onStop.run();
    return super.stop(timeout, unit);
  }
}
