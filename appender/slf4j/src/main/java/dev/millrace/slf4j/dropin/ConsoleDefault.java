package dev.millrace.slf4j.dropin;

import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.appender.ConsoleAppender;
import org.apache.logging.log4j.core.config.AbstractConfiguration;
import org.apache.logging.log4j.core.config.ConfigurationSource;
import org.apache.logging.log4j.core.config.DefaultConfiguration;
import org.apache.logging.log4j.core.layout.PatternLayout;
import org.apache.logging.log4j.util.PropertiesUtil;

/** With no configuration: INFO and above, or what {@code log4j2.level} says, to the console. */
final class ConsoleDefault extends AbstractConfiguration {
  private static final String PATTERN = "%d{HH:mm:ss.SSS} [%t] %-5level %logger{36} - %msg%n";

  ConsoleDefault(LoggerContext context) {
    super(context, ConfigurationSource.NULL_SOURCE);
    setName(DefaultConfiguration.DEFAULT_NAME);
  }

  @Override
  @SuppressWarnings("deprecation") // The builder's methods were renamed after Log4j 2.24.
  protected void doConfigure() {
    PatternLayout layout =
        PatternLayout.newBuilder().withConfiguration(this).withPattern(PATTERN).build();
    Appender console = ConsoleAppender.newBuilder().setName("Console").setLayout(layout).build();
    addAppender(console);
    getRootLogger().addAppender(console, null, null);
    String level =
        PropertiesUtil.getProperties().getStringProperty(DefaultConfiguration.DEFAULT_LEVEL);
    getRootLogger().setLevel(Level.toLevel(level, Level.INFO));
  }
}
