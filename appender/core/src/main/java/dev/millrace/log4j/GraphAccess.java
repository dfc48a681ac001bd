package dev.millrace.log4j;

import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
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
    } catch (ReflectiveOperationException | SecurityException unreadable) {
      throw new Indirect("Log4j's field '" + name + "' cannot be read: " + unreadable);
    } catch (InaccessibleObjectException closed) {
      throw new Indirect(
          "Log4j's module is closed to Millrace; to open it, use --add-opens=%s/%s=%s"
              .formatted(type.getModule().getName(), type.getPackageName(), ownModule()));
    }
  }

  private static String ownModule() {
    Module own = GraphAccess.class.getModule();
    return own.isNamed() ? own.getName() : "ALL-UNNAMED";
  }
}
