package dev.millrace.engine;

import java.util.concurrent.TimeUnit;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.LoggerConfig;

/**
 * A logger that nobody logs to. Log4j stops appenders in the order of their names' hash codes, but
 * it stops every logger before any appender, so this is where a ring drains.
 */
final class StopSentinel extends LoggerConfig {
  private final Intake intake;

  private StopSentinel(String name, Intake intake) {
    super(name, null, true);
    this.intake = intake;
  }

  static void install(Configuration configuration, String ringName, Intake intake) {
    String name = "dev.millrace.ring." + ringName;
    configuration.removeLogger(name);
    configuration.addLogger(name, new StopSentinel(name, intake));
  }

  @Override
  public boolean stop(long timeout, TimeUnit unit) {
    boolean interrupted = Thread.interrupted();
    if (intake.mill.drain()) {
      awaitCallsUnderWay(intake.configuration);
    }
    intake.retire();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return super.stop(timeout, unit);
  }

  /**
   * Log4j does this only after its loggers have stopped. By then such a call would be late, and
   * would have to wait for its line whatever its policy.
   */
  private static void awaitCallsUnderWay(Configuration configuration) {
    for (LoggerConfig logger : configuration.getLoggers().values()) {
      logger.getReliabilityStrategy().beforeStopAppenders();
    }
    configuration.getRootLogger().getReliabilityStrategy().beforeStopAppenders();
  }
}
