package dev.millrace.slf4j;

import java.lang.reflect.Field;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.helpers.SubstituteLogger;
import org.slf4j.helpers.SubstituteLoggerFactory;

/**
 * Serves a thread that was handed SLF4J's substitute factory and then lost its core until the
 * initialization was over. The factory would give it a logger that discards everything. It looks in
 * its map first, so this takes that map's place and has a real logger for every name.
 */
final class Stragglers extends ConcurrentHashMap<String, SubstituteLogger> {
  private static final long serialVersionUID = 1L;

  private final transient FirstCalls firstCalls;

  private Stragglers(FirstCalls firstCalls) {
    this.firstCalls = firstCalls;
  }

  static void serve(SubstituteLoggerFactory factory, FirstCalls firstCalls) {
    Stragglers stragglers = new Stragglers(firstCalls);
    try {
      Field loggers = SubstituteLoggerFactory.class.getDeclaredField("loggers");
      loggers.setAccessible(true);
      synchronized (factory) {
        factory.getLoggers().forEach(known -> stragglers.put(known.getName(), known));
        loggers.set(factory, stragglers);
      }
    } catch (ReflectiveOperationException | RuntimeException closedModule) {
      // The late sweeps of FirstCalls then connect such a logger, a few milliseconds on.
    }
  }

  @Override
  public SubstituteLogger get(Object name) {
    // Log4j is not started here, under the factory's lock, but at the logger's first call.
    return new EarlyLogger(MillraceLoggerFactory::callerContext, (String) name, firstCalls);
  }
}
