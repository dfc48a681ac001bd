package dev.millrace.slf4j;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.ThreadContext;
import org.apache.logging.log4j.core.impl.ContextDataFactory;
import org.apache.logging.log4j.core.impl.Log4jLogEvent;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.apache.logging.log4j.message.SimpleMessage;
import org.apache.logging.log4j.spi.ExtendedLogger;
import org.apache.logging.log4j.spi.LoggerContext;
import org.apache.logging.log4j.status.StatusLogger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.event.LoggingEvent;
import org.slf4j.helpers.SubstituteLogger;

/**
 * The delegate of a logger that SLF4J handed out while it initialized. It extends SLF4J's
 * substitute for its forwarding methods, which all pass through {@link #delegate}. Internal: it is
 * public because SLF4J calls {@link #log} by reflection.
 */
public final class EarlyLogger extends SubstituteLogger {
  private final Supplier<LoggerContext> context;
  private final FirstCalls firstCalls;

  /** Made by whichever thread first needs it; any two are alike. */
  private volatile @Nullable MillraceLogger live;

  EarlyLogger(Supplier<LoggerContext> context, String name, FirstCalls firstCalls) {
    super(name, new ArrayDeque<>(0), true);
    this.context = context;
    this.firstCalls = firstCalls;
  }

  @Override
  public Logger delegate() {
    firstCalls.catchUp();
    return live();
  }

  private MillraceLogger live() {
    MillraceLogger logger = live;
    if (logger == null) {
      logger = new MillraceLogger(context.get(), getName(), SubstituteLogger.class);
      live = logger;
    }
    return logger;
  }

  /** Delivers a recorded call with the time and the thread name that it had. */
  @Override
  public void log(LoggingEvent event) {
    try {
      replay(event, live().log4j());
    } catch (Throwable failure) {
      // The replaying thread did not make this call, and has others to deliver.
      StatusLogger.getLogger().error("Millrace: an early call to {} failed", getName(), failure);
    }
    firstCalls.countReplayed();
  }

  private static void replay(LoggingEvent event, ExtendedLogger logger) {
    Level level = MillraceLogger.toLog4j(event.getLevel().toInt());
    List<org.slf4j.Marker> markers = event.getMarkers();
    Marker marker =
        markers == null || markers.isEmpty()
            ? null
            : Markers.toLog4j(markers.get(markers.size() - 1));
    Message message = messageOf(event);
    Throwable thrown =
        event.getArgumentArray() == null ? event.getThrowable() : message.getThrowable();
    if (!(logger instanceof org.apache.logging.log4j.core.Logger core)) {
      logger.logIfEnabled(EarlyLogger.class.getName(), level, marker, message, thrown);
    } else if (core.isEnabled(level, marker, message, thrown)) {
      // No context and no caller: SLF4J recorded neither, and this thread's would be wrong.
      // The strategy keeps a reload from stopping the appenders under the event.
      core.get()
          .getReliabilityStrategy()
          .log(
              core,
              Log4jLogEvent.newBuilder()
                  .setLoggerName(core.getName())
                  .setLevel(level)
                  .setMarker(marker)
                  .setMessage(message)
                  .setThrown(thrown)
                  .setTimeMillis(event.getTimeStamp())
                  .setThreadName(event.getThreadName())
                  .setContextData(ContextDataFactory.emptyFrozenContextData())
                  .setContextStack(ThreadContext.EMPTY_STACK)
                  .build());
    }
  }

  private static Message messageOf(LoggingEvent event) {
    Object[] arguments = event.getArgumentArray();
    if (arguments == null) {
      return new SimpleMessage(event.getMessage());
    }
    if (event.getThrowable() != null) {
      // SLF4J took it off the end. Log4j prints it as text if a placeholder is left for it.
      arguments = Arrays.copyOf(arguments, arguments.length + 1);
      arguments[arguments.length - 1] = event.getThrowable();
    }
    return new ParameterizedMessage(event.getMessage(), arguments);
  }
}
