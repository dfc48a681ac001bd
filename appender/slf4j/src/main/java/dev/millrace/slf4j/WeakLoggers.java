package dev.millrace.slf4j;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.apache.logging.log4j.spi.LoggerContext;

/** One context's loggers by name, each kept only for as long as the application holds it. */
final class WeakLoggers {
  private final LoggerContext context;

  /** Written by any thread that asks for a logger. */
  private final ConcurrentMap<String, Entry> entries = new ConcurrentHashMap<>();

  private final ReferenceQueue<MillraceLogger> collected = new ReferenceQueue<>();

  WeakLoggers(LoggerContext context) {
    this.context = context;
  }

  MillraceLogger get(String name) {
    while (collected.poll() instanceof Entry stale) {
      entries.remove(stale.name, stale);
    }
    while (true) {
      Entry known = entries.get(name);
      MillraceLogger logger = known != null ? known.get() : null;
      if (logger != null) {
        return logger;
      }
      // Made outside the map's locks, because making a Log4j logger may ask for another.
      logger = new MillraceLogger(context, name, MillraceLogger.class);
      Entry fresh = new Entry(logger, collected);
      if (known == null
          ? entries.putIfAbsent(name, fresh) == null
          : entries.replace(name, known, fresh)) {
        return logger;
      }
    }
  }

  int size() {
    return entries.size();
  }

  private static final class Entry extends WeakReference<MillraceLogger> {
    final String name;

    Entry(MillraceLogger logger, ReferenceQueue<MillraceLogger> queue) {
      super(logger, queue);
      name = logger.getName();
    }
  }
}
