package dev.millrace.slf4j.dropin;

import dev.millrace.MillraceAppender;
import dev.millrace.engine.Divert;
import dev.millrace.write.StreamTarget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.appender.AsyncAppender;
import org.apache.logging.log4j.core.async.AsyncLoggerConfig;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.apache.logging.log4j.core.filter.Filterable;
import org.jspecify.annotations.Nullable;

/** Sorts a configuration's appenders into those to queue and those that stay on the caller. */
final class Placement {
  private final List<Appender> toQueue = new ArrayList<>();
  private final List<String> synchronous = new ArrayList<>();

  Placement(Configuration configuration, AsyncChoices choices) {
    Set<String> behindAQueue = behindAQueue(configuration);
    Set<Appender> appenders = new HashSet<>(configuration.getAppenders().values());
    Set<Appender> onLoggers = new HashSet<>(configuration.getRootLogger().getAppenders().values());
    for (LoggerConfig logger : configuration.getLoggers().values()) {
      if (!(logger instanceof AsyncLoggerConfig)) {
        onLoggers.addAll(logger.getAppenders().values());
      }
    }
    appenders.addAll(onLoggers);
    for (Appender appender : appenders) {
      if (isRing(appender)
          || appender instanceof AsyncAppender
          || Divert.inletOf(appender) != null) {
        continue;
      }
      boolean wrapped = behindAQueue.contains(appender.getName());
      if (References.leadToAQueue(configuration, appender.getName())) {
        synchronous.add(note(appender, "it passes events on to a queue"));
        continue;
      }
      String why =
          wrapped
              ? "it is behind a queue, and a logger also refers to it directly"
              : whySynchronous(
                  appender, onLoggers.contains(appender) && choices.wasAsync(appender));
      if (why == null) {
        toQueue.add(appender);
      } else if (!wrapped || onLoggers.contains(appender)) {
        synchronous.add(note(appender, why));
      }
    }
  }

  private static String note(Appender appender, String why) {
    return "appender '" + appender.getName() + "' is synchronous: " + why;
  }

  static boolean isRing(@Nullable Appender appender) {
    return appender instanceof MillraceAppender;
  }

  private static @Nullable String whySynchronous(Appender appender, boolean wasAsync) {
    if (wasAsync && appender instanceof Filterable) {
      return null;
    }
    return appender.ignoreExceptions()
        ? StreamTarget.whyNot(appender)
        : "it has ignoreExceptions=\"false\"";
  }

  /** Log4j's queues are among them only where they could not be taken over. */
  private static Set<String> behindAQueue(Configuration configuration) {
    Set<String> names = new HashSet<>();
    for (Appender appender : configuration.getAppenders().values()) {
      if (appender instanceof MillraceAppender ring) {
        ring.getAppenderRefs().forEach(ref -> names.add(ref.getRef()));
      } else if (appender instanceof AsyncAppender async) {
        Collections.addAll(names, async.getAppenderRefStrings());
      }
    }
    for (LoggerConfig logger : configuration.getLoggers().values()) {
      if (logger instanceof AsyncLoggerConfig) {
        names.addAll(logger.getAppenders().keySet());
      }
    }
    return names;
  }

  List<Appender> toQueue() {
    return toQueue;
  }

  /** For a running configuration, in which whatever could still be queued came too late. */
  List<String> synchronous() {
    List<String> notes = new ArrayList<>(synchronous);
    toQueue.forEach(appender -> notes.add(note(appender, "it was added in code")));
    return notes;
  }
}
