package dev.millrace.slf4j.dropin;

import dev.millrace.config.Rule;
import dev.millrace.config.Settings;
import dev.millrace.ring.Report;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.apache.logging.log4j.core.util.Constants;
import org.apache.logging.log4j.util.PropertiesUtil;
import org.jspecify.annotations.Nullable;

/** What the user chose for Log4j's asynchronous loggers, as settings for the default ring. */
final class AsyncChoices {
  private final boolean allAsync;
  private final boolean anyAsync;
  private final Set<String> asyncAppenders = new HashSet<>();

  AsyncChoices(Configuration configuration) {
    String selector = property(Constants.LOG4J_CONTEXT_SELECTOR);
    List<LoggerConfig> loggers = AsyncElements.formerAsyncLoggers(configuration);
    allAsync = selector != null && selector.contains("AsyncLoggerContextSelector");
    anyAsync = allAsync || !loggers.isEmpty();
    for (LoggerConfig logger : loggers) {
      asyncAppenders.addAll(logger.getAppenders().keySet());
    }
  }

  /** Whether the user had put this logger's appender on another thread, whatever its kind. */
  boolean wasAsync(Appender appender) {
    return allAsync || asyncAppenders.contains(appender.getName());
  }

  Map<String, String> attributes() {
    String size =
        property(allAsync ? "AsyncLogger.RingBufferSize" : "AsyncLoggerConfig.RingBufferSize");
    return anyAsync && size != null ? Map.of("bufferSize", size) : Map.of();
  }

  List<Rule> rules(Settings settings) {
    List<Rule> rules = new ArrayList<>();
    if (anyAsync) {
      discardRules().forEach(rule -> Rule.parse(rule, settings, Report::now).ifPresent(rules::add));
    }
    return rules;
  }

  /** Log4j's discarding policy drops its threshold and below, and blocks for the levels above. */
  static List<Map<String, String>> discardRules() {
    String policy = property("log4j2.AsyncQueueFullPolicy");
    if (policy == null
        || !(policy.strip().equalsIgnoreCase("Discard")
            || policy.contains("DiscardingAsyncQueueFullPolicy"))) {
      return List.of();
    }
    Level threshold = Level.toLevel(property("log4j2.DiscardThreshold"), Level.INFO);
    Level lowestKept = Level.OFF;
    for (Level level :
        List.of(Level.FATAL, Level.ERROR, Level.WARN, Level.INFO, Level.DEBUG, Level.TRACE)) {
      lowestKept = level.intLevel() < threshold.intLevel() ? level : lowestKept;
    }
    Map<String, String> dropTheRest = Map.of("level", "all", "overflow", "drop");
    return lowestKept.equals(Level.OFF)
        ? List.of(dropTheRest)
        : List.of(Map.of("level", lowestKept.name(), "overflow", "block"), dropTheRest);
  }

  private static @Nullable String property(String name) {
    return PropertiesUtil.getProperties().getStringProperty(name);
  }
}
