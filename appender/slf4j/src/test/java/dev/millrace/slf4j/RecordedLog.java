package dev.millrace.slf4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.ThreadContext;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps in memory what one logger is given during a test, at DEBUG and above. */
final class RecordedLog extends AbstractAppender implements BeforeEachCallback, AfterEachCallback {
  private final LoggerContext context = (LoggerContext) LogManager.getContext(false);
  final List<LogEvent> events = new ArrayList<>();
  final Logger logger = LoggerFactory.getLogger("recorded");

  RecordedLog() {
    super("recorded", null, null, true, null);
  }

  @Override
  public void beforeEach(ExtensionContext test) {
    start();
    LoggerConfig config = new LoggerConfig(logger.getName(), Level.DEBUG, false);
    config.addAppender(this, null, null);
    configuration().addLogger(logger.getName(), config);
    context.updateLoggers();
  }

  @Override
  public void afterEach(ExtensionContext test) {
    configuration().removeLogger(logger.getName());
    context.updateLoggers();
    ThreadContext.clearAll();
  }

  @Override
  public boolean requiresLocation() {
    return true;
  }

  @Override
  public void append(LogEvent event) {
    event.getSource();
    event.getMessage().getFormattedMessage();
    events.add(event.toImmutable());
  }

  Configuration configuration() {
    return context.getConfiguration();
  }

  LogEvent only() {
    assertThat(events).hasSize(1);
    return events.get(0);
  }

  List<String> texts() {
    return events.stream().map(event -> event.getMessage().getFormattedMessage()).toList();
  }
}
