package dev.millrace.slf4j.dropin;

import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.filter.AbstractFilter;

/**
 * Runs code once a configuration's appenders have started, and before any logger uses them. Only
 * the configuration's own filter is started in between; so this is one, until then.
 */
final class AfterStart extends AbstractFilter {
  private final Configuration configuration;
  private final Runnable action;

  private AfterStart(Configuration configuration, Runnable action) {
    this.configuration = configuration;
    this.action = action;
  }

  static void run(Configuration configuration, Runnable action) {
    configuration.addFilter(new AfterStart(configuration, action));
  }

  @Override
  public void start() {
    configuration.removeFilter(this);
    action.run();
  }

  @Override
  protected boolean equalsImpl(Object other) {
    return this == other;
  }
}
