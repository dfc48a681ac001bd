package dev.millrace.log4j;

import java.lang.reflect.Field;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.AppenderControl;
import org.apache.logging.log4j.core.config.AppenderControlArraySet;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.jspecify.annotations.Nullable;

/**
 * Two private fields of Log4j's. Nothing public shows a reference's level, or tells cheaply that
 * code has added an appender. Where they are closed to us, calls go through Log4j's own logger.
 */
final class GraphAccess {
  private GraphAccess() {}

  static AppenderControlArraySet controls(LoggerConfig config) throws Indirect {
    if (read(LoggerConfig.class, "appenders", config) instanceof AppenderControlArraySet set) {
      return set;
    }
    throw new Indirect("this version of Log4j keeps its appenders differently");
  }

  static @Nullable Level level(AppenderControl control) throws Indirect {
    return (Level) read(AppenderControl.class, "level", control);
  }

  private static @Nullable Object read(Class<?> type, String name, Object from) throws Indirect {
    try {
      Field field = type.getDeclaredField(name);
      field.setAccessible(true);
      return field.get(from);
    } catch (ReflectiveOperationException | RuntimeException closed) {
      throw new Indirect("Log4j's module does not open " + type.getPackageName() + " to Millrace");
    }
  }
}
