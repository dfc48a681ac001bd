package dev.millrace.engine;

import dev.millrace.capture.Target;
import dev.millrace.write.StreamTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.LoggerConfig;

/** Says which parts of a configuration are off the fast path or synchronous, and why. */
public final class Notes {
  private static final String COMPONENT = Notes.class.getName();

  private final List<Supplier<List<String>>> sources = new CopyOnWriteArrayList<>();

  private Notes() {}

  /** The source is asked anew for each report, as code can change a configuration. */
  public static void add(Configuration configuration, Supplier<List<String>> source) {
    configuration.addComponent(COMPONENT, new Notes());
    configuration.<Notes>getComponent(COMPONENT).sources.add(source);
  }

  /** Whether this is a logger that Millrace added, to which nobody logs. */
  public static boolean isInternal(LoggerConfig logger) {
    return logger instanceof StopSentinel;
  }

  static List<String> on(Intake intake) {
    List<String> notes = new ArrayList<>();
    for (Target target : intake.targets()) {
      String appender = "appender '" + target.appender().getName() + "'";
      if (!(target instanceof StreamTarget stream)) {
        notes.add(
            appender + " is given events one by one: " + StreamTarget.whyNot(target.appender()));
      } else if (stream.encoder().whyOnCaller() != null) {
        notes.add(
            appender + " is laid out on the calling thread: " + stream.encoder().whyOnCaller());
      }
    }
    Notes shared = intake.configuration.getComponent(COMPONENT);
    if (shared == null) {
      notes.add("all calls go through Log4j's own logger: the logger context is not Millrace's");
    } else {
      shared.sources.forEach(source -> notes.addAll(source.get()));
    }
    return notes;
  }
}
