package dev.millrace.slf4j;

import dev.millrace.log4j.Threshold;
import java.io.Serializable;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.apache.logging.log4j.spi.ExtendedLogger;
import org.apache.logging.log4j.spi.LoggerContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;
import org.slf4j.spi.LocationAwareLogger;
import org.slf4j.spi.LoggingEventBuilder;

/**
 * An SLF4J logger over a Log4j one. Each method calls Log4j itself: a shared helper would add a
 * frame to every search for the caller, and a level to what the compiler has to inline.
 */
final class MillraceLogger implements LocationAwareLogger, Serializable {
  private static final long serialVersionUID = 1L;
  private static final int LOG4J_DEBUG = Level.DEBUG.intLevel();
  private static final int LOG4J_TRACE = Level.TRACE.intLevel();

  private final String name;
  private final transient ExtendedLogger log4j;

  /** Asked first at the levels that are usually off. */
  private final transient Threshold threshold;

  /** The class that the application calls. Log4j reports the frame below it as the location. */
  private final transient String boundary;

  MillraceLogger(LoggerContext context, String name, Class<?> boundary) {
    this.name = name;
    this.log4j =
        context.getLogger(ROOT_LOGGER_NAME.equals(name) ? LogManager.ROOT_LOGGER_NAME : name);
    this.threshold = Threshold.of(log4j);
    this.boundary = boundary.getName();
  }

  static Level toLog4j(int level) {
    return switch (level) {
      case TRACE_INT -> Level.TRACE;
      case DEBUG_INT -> Level.DEBUG;
      case INFO_INT -> Level.INFO;
      case WARN_INT -> Level.WARN;
      default -> Level.ERROR;
    };
  }

  ExtendedLogger log4j() {
    return log4j;
  }

  private Object readResolve() {
    return LoggerFactory.getLogger(name);
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public boolean isEnabledForLevel(org.slf4j.event.Level level) {
    return log4j.isEnabled(toLog4j(level.toInt()));
  }

  @Override
  public LoggingEventBuilder makeLoggingEventBuilder(org.slf4j.event.Level level) {
    return new EventBuilder(log4j, toLog4j(level.toInt()));
  }

  @Override
  public void log(
      @Nullable Marker marker,
      String fqcn,
      int levelInt,
      String format,
      Object @Nullable [] args,
      @Nullable Throwable thrown) {
    Level level = toLog4j(levelInt);
    org.apache.logging.log4j.Marker log4jMarker = Markers.toLog4j(marker);
    if (args == null) {
      log4j.logIfEnabled(fqcn, level, log4jMarker, format, thrown);
    } else if (log4j.isEnabled(level, log4jMarker, format, args)) {
      Message message = new ParameterizedMessage(format, args, thrown);
      log4j.logMessage(level, log4jMarker, fqcn, null, message, message.getThrowable());
    }
  }

  @Override
  public boolean isTraceEnabled() {
    return threshold.mayAdmit(LOG4J_TRACE) && log4j.isEnabled(Level.TRACE, null, null);
  }

  @Override
  public void trace(String text) {
    if (threshold.mayAdmit(LOG4J_TRACE)) {
      log4j.logIfEnabled(boundary, Level.TRACE, null, text);
    }
  }

  @Override
  public void trace(String format, Object arg) {
    if (threshold.mayAdmit(LOG4J_TRACE)) {
      log4j.logIfEnabled(boundary, Level.TRACE, null, format, arg);
    }
  }

  @Override
  public void trace(String format, Object first, Object second) {
    if (threshold.mayAdmit(LOG4J_TRACE)) {
      log4j.logIfEnabled(boundary, Level.TRACE, null, format, first, second);
    }
  }

  @Override
  public void trace(String format, Object... args) {
    if (threshold.mayAdmit(LOG4J_TRACE)) {
      log4j.logIfEnabled(boundary, Level.TRACE, null, format, args);
    }
  }

  @Override
  public void trace(String text, Throwable thrown) {
    if (threshold.mayAdmit(LOG4J_TRACE)) {
      log4j.logIfEnabled(boundary, Level.TRACE, null, text, thrown);
    }
  }

  @Override
  public boolean isTraceEnabled(Marker marker) {
    return log4j.isEnabled(Level.TRACE, Markers.toLog4j(marker), null);
  }

  @Override
  public void trace(Marker marker, String text) {
    log4j.logIfEnabled(boundary, Level.TRACE, Markers.toLog4j(marker), text);
  }

  @Override
  public void trace(Marker marker, String format, Object arg) {
    log4j.logIfEnabled(boundary, Level.TRACE, Markers.toLog4j(marker), format, arg);
  }

  @Override
  public void trace(Marker marker, String format, Object first, Object second) {
    log4j.logIfEnabled(boundary, Level.TRACE, Markers.toLog4j(marker), format, first, second);
  }

  @Override
  public void trace(Marker marker, String format, Object... args) {
    log4j.logIfEnabled(boundary, Level.TRACE, Markers.toLog4j(marker), format, args);
  }

  @Override
  public void trace(Marker marker, String text, Throwable thrown) {
    log4j.logIfEnabled(boundary, Level.TRACE, Markers.toLog4j(marker), text, thrown);
  }

  @Override
  public boolean isDebugEnabled() {
    return threshold.mayAdmit(LOG4J_DEBUG) && log4j.isEnabled(Level.DEBUG, null, null);
  }

  @Override
  public void debug(String text) {
    if (threshold.mayAdmit(LOG4J_DEBUG)) {
      log4j.logIfEnabled(boundary, Level.DEBUG, null, text);
    }
  }

  @Override
  public void debug(String format, Object arg) {
    if (threshold.mayAdmit(LOG4J_DEBUG)) {
      log4j.logIfEnabled(boundary, Level.DEBUG, null, format, arg);
    }
  }

  @Override
  public void debug(String format, Object first, Object second) {
    if (threshold.mayAdmit(LOG4J_DEBUG)) {
      log4j.logIfEnabled(boundary, Level.DEBUG, null, format, first, second);
    }
  }

  @Override
  public void debug(String format, Object... args) {
    if (threshold.mayAdmit(LOG4J_DEBUG)) {
      log4j.logIfEnabled(boundary, Level.DEBUG, null, format, args);
    }
  }

  @Override
  public void debug(String text, Throwable thrown) {
    if (threshold.mayAdmit(LOG4J_DEBUG)) {
      log4j.logIfEnabled(boundary, Level.DEBUG, null, text, thrown);
    }
  }

  @Override
  public boolean isDebugEnabled(Marker marker) {
    return log4j.isEnabled(Level.DEBUG, Markers.toLog4j(marker), null);
  }

  @Override
  public void debug(Marker marker, String text) {
    log4j.logIfEnabled(boundary, Level.DEBUG, Markers.toLog4j(marker), text);
  }

  @Override
  public void debug(Marker marker, String format, Object arg) {
    log4j.logIfEnabled(boundary, Level.DEBUG, Markers.toLog4j(marker), format, arg);
  }

  @Override
  public void debug(Marker marker, String format, Object first, Object second) {
    log4j.logIfEnabled(boundary, Level.DEBUG, Markers.toLog4j(marker), format, first, second);
  }

  @Override
  public void debug(Marker marker, String format, Object... args) {
    log4j.logIfEnabled(boundary, Level.DEBUG, Markers.toLog4j(marker), format, args);
  }

  @Override
  public void debug(Marker marker, String text, Throwable thrown) {
    log4j.logIfEnabled(boundary, Level.DEBUG, Markers.toLog4j(marker), text, thrown);
  }

  @Override
  public boolean isInfoEnabled() {
    return log4j.isEnabled(Level.INFO, null, null);
  }

  @Override
  public void info(String text) {
    log4j.logIfEnabled(boundary, Level.INFO, null, text);
  }

  @Override
  public void info(String format, Object arg) {
    log4j.logIfEnabled(boundary, Level.INFO, null, format, arg);
  }

  @Override
  public void info(String format, Object first, Object second) {
    log4j.logIfEnabled(boundary, Level.INFO, null, format, first, second);
  }

  @Override
  public void info(String format, Object... args) {
    log4j.logIfEnabled(boundary, Level.INFO, null, format, args);
  }

  @Override
  public void info(String text, Throwable thrown) {
    log4j.logIfEnabled(boundary, Level.INFO, null, text, thrown);
  }

  @Override
  public boolean isInfoEnabled(Marker marker) {
    return log4j.isEnabled(Level.INFO, Markers.toLog4j(marker), null);
  }

  @Override
  public void info(Marker marker, String text) {
    log4j.logIfEnabled(boundary, Level.INFO, Markers.toLog4j(marker), text);
  }

  @Override
  public void info(Marker marker, String format, Object arg) {
    log4j.logIfEnabled(boundary, Level.INFO, Markers.toLog4j(marker), format, arg);
  }

  @Override
  public void info(Marker marker, String format, Object first, Object second) {
    log4j.logIfEnabled(boundary, Level.INFO, Markers.toLog4j(marker), format, first, second);
  }

  @Override
  public void info(Marker marker, String format, Object... args) {
    log4j.logIfEnabled(boundary, Level.INFO, Markers.toLog4j(marker), format, args);
  }

  @Override
  public void info(Marker marker, String text, Throwable thrown) {
    log4j.logIfEnabled(boundary, Level.INFO, Markers.toLog4j(marker), text, thrown);
  }

  @Override
  public boolean isWarnEnabled() {
    return log4j.isEnabled(Level.WARN, null, null);
  }

  @Override
  public void warn(String text) {
    log4j.logIfEnabled(boundary, Level.WARN, null, text);
  }

  @Override
  public void warn(String format, Object arg) {
    log4j.logIfEnabled(boundary, Level.WARN, null, format, arg);
  }

  @Override
  public void warn(String format, Object first, Object second) {
    log4j.logIfEnabled(boundary, Level.WARN, null, format, first, second);
  }

  @Override
  public void warn(String format, Object... args) {
    log4j.logIfEnabled(boundary, Level.WARN, null, format, args);
  }

  @Override
  public void warn(String text, Throwable thrown) {
    log4j.logIfEnabled(boundary, Level.WARN, null, text, thrown);
  }

  @Override
  public boolean isWarnEnabled(Marker marker) {
    return log4j.isEnabled(Level.WARN, Markers.toLog4j(marker), null);
  }

  @Override
  public void warn(Marker marker, String text) {
    log4j.logIfEnabled(boundary, Level.WARN, Markers.toLog4j(marker), text);
  }

  @Override
  public void warn(Marker marker, String format, Object arg) {
    log4j.logIfEnabled(boundary, Level.WARN, Markers.toLog4j(marker), format, arg);
  }

  @Override
  public void warn(Marker marker, String format, Object first, Object second) {
    log4j.logIfEnabled(boundary, Level.WARN, Markers.toLog4j(marker), format, first, second);
  }

  @Override
  public void warn(Marker marker, String format, Object... args) {
    log4j.logIfEnabled(boundary, Level.WARN, Markers.toLog4j(marker), format, args);
  }

  @Override
  public void warn(Marker marker, String text, Throwable thrown) {
    log4j.logIfEnabled(boundary, Level.WARN, Markers.toLog4j(marker), text, thrown);
  }

  @Override
  public boolean isErrorEnabled() {
    return log4j.isEnabled(Level.ERROR, null, null);
  }

  @Override
  public void error(String text) {
    log4j.logIfEnabled(boundary, Level.ERROR, null, text);
  }

  @Override
  public void error(String format, Object arg) {
    log4j.logIfEnabled(boundary, Level.ERROR, null, format, arg);
  }

  @Override
  public void error(String format, Object first, Object second) {
    log4j.logIfEnabled(boundary, Level.ERROR, null, format, first, second);
  }

  @Override
  public void error(String format, Object... args) {
    log4j.logIfEnabled(boundary, Level.ERROR, null, format, args);
  }

  @Override
  public void error(String text, Throwable thrown) {
    log4j.logIfEnabled(boundary, Level.ERROR, null, text, thrown);
  }

  @Override
  public boolean isErrorEnabled(Marker marker) {
    return log4j.isEnabled(Level.ERROR, Markers.toLog4j(marker), null);
  }

  @Override
  public void error(Marker marker, String text) {
    log4j.logIfEnabled(boundary, Level.ERROR, Markers.toLog4j(marker), text);
  }

  @Override
  public void error(Marker marker, String format, Object arg) {
    log4j.logIfEnabled(boundary, Level.ERROR, Markers.toLog4j(marker), format, arg);
  }

  @Override
  public void error(Marker marker, String format, Object first, Object second) {
    log4j.logIfEnabled(boundary, Level.ERROR, Markers.toLog4j(marker), format, first, second);
  }

  @Override
  public void error(Marker marker, String format, Object... args) {
    log4j.logIfEnabled(boundary, Level.ERROR, Markers.toLog4j(marker), format, args);
  }

  @Override
  public void error(Marker marker, String text, Throwable thrown) {
    log4j.logIfEnabled(boundary, Level.ERROR, Markers.toLog4j(marker), text, thrown);
  }
}
