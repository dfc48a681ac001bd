package dev.millrace.stress.differential;

import java.util.List;
import org.apache.logging.log4j.BridgeAware;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogBuilder;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.message.ObjectMessage;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.apache.logging.log4j.message.SimpleMessage;
import org.apache.logging.log4j.message.StringMapMessage;
import org.apache.logging.log4j.message.StructuredDataMessage;
import org.apache.logging.log4j.message.TimestampMessage;
import org.slf4j.LoggerFactory;
import org.slf4j.spi.LocationAwareLogger;
import org.slf4j.spi.LoggingEventBuilder;

/** The ways to make a call. */
enum Api {
  SLF4J,
  SLF4J_MARKED,
  SLF4J_THROWING,
  SLF4J_FLUENT,
  SLF4J_KEY_VALUES,
  SLF4J_LOCATION_AWARE,
  LOG4J,
  LOG4J_THROWING,
  LOG4J_BUILDER,
  LOG4J_OBJECT,
  LOG4J_MESSAGE,
  LOG4J_CUSTOM_LEVEL;

  private record Stamped(String text) implements Message, TimestampMessage {
    @Override
    public long getTimestamp() {
      return 1_000_000_000_123L;
    }

    @Override
    public String getFormattedMessage() {
      return text;
    }

    @Override
    public Object[] getParameters() {
      return null;
    }

    @Override
    public Throwable getThrowable() {
      return null;
    }
  }

  void log(String name, Call call, Object[] arguments) {
    org.slf4j.Logger slf4j = LoggerFactory.getLogger(name);
    org.apache.logging.log4j.Logger log4j = LogManager.getLogger(name);
    Level level = Level.valueOf(call.level());
    String text = call.template();
    switch (this) {
      case SLF4J -> classic(slf4j, call, arguments);
      case SLF4J_MARKED -> slf4j.warn(call.slf4jMarker(), text, arguments);
      case SLF4J_THROWING -> slf4j.error(text, call.throwable());
      case SLF4J_FLUENT -> fluent(slf4j, call).log(text, arguments);
      case SLF4J_KEY_VALUES -> keyValues(fluent(slf4j, call), call, arguments);
      case SLF4J_LOCATION_AWARE ->
          ((LocationAwareLogger) slf4j)
              .log(
                  call.slf4jMarker(),
                  Api.class.getName(),
                  LocationAwareLogger.INFO_INT,
                  text,
                  arguments.length == 0 ? null : arguments,
                  arguments.length == 1 ? call.throwable() : null);
      case LOG4J -> unrolled(log4j, level, call, arguments);
      case LOG4J_THROWING -> log4j.log(level, call.log4jMarker(), text, call.throwable());
      case LOG4J_BUILDER ->
          builder(log4j, level).withMarker(call.log4jMarker()).log(text, arguments);
      case LOG4J_OBJECT -> log4j.log(level, new Value(Value.Kind.BUILDER, text, 0).make());
      case LOG4J_MESSAGE -> log4j.log(level, message(text, arguments));
      case LOG4J_CUSTOM_LEVEL -> log4j.log(Level.forName("NOTICE", 350), text, arguments);
    }
  }

  private static void classic(org.slf4j.Logger logger, Call call, Object[] arguments) {
    switch (arguments.length) {
      case 0 -> logger.info(call.template());
      case 1 -> logger.info(call.template(), arguments[0]);
      case 2 -> logger.debug(call.template(), arguments[0], arguments[1]);
      default -> logger.error(call.template(), arguments);
    }
  }

  /** Stock Log4j's SLF4J bridge leaves its own class in the thread's builder; this undoes that. */
  private static LogBuilder builder(org.apache.logging.log4j.Logger logger, Level level) {
    LogBuilder builder = logger.atLevel(level);
    if (builder instanceof BridgeAware reused) {
      reused.setEntryPoint(builder.getClass().getName());
    }
    return builder;
  }

  private static LoggingEventBuilder fluent(org.slf4j.Logger logger, Call call) {
    LoggingEventBuilder builder = logger.atLevel(org.slf4j.event.Level.valueOf(call.level()));
    return call.marker().isEmpty() ? builder : builder.addMarker(call.slf4jMarker());
  }

  private static void keyValues(LoggingEventBuilder start, Call call, Object[] arguments) {
    LoggingEventBuilder builder = start.addKeyValue("user", call.template());
    for (Object argument : arguments) {
      builder = builder.addArgument(() -> argument).addKeyValue("count", arguments.length);
    }
    builder.setCause(arguments.length == 2 ? call.throwable() : null).log(call.template());
  }

  private static void unrolled(
      org.apache.logging.log4j.Logger logger, Level level, Call call, Object[] a) {
    org.apache.logging.log4j.Marker marker = call.log4jMarker();
    String text = call.template();
    switch (a.length) {
      case 0 -> logger.log(level, marker, text);
      case 1 -> logger.log(level, marker, text, a[0]);
      case 2 -> logger.log(level, marker, text, a[0], a[1]);
      case 3 -> logger.log(level, marker, text, a[0], a[1], a[2]);
      case 4 -> logger.log(level, marker, text, a[0], a[1], a[2], a[3]);
      case 5 -> logger.log(level, marker, text, a[0], a[1], a[2], a[3], a[4]);
      case 6 -> logger.log(level, marker, text, a[0], a[1], a[2], a[3], a[4], a[5]);
      default -> logger.log(level, marker, text, a);
    }
  }

  private static Message message(String text, Object[] arguments) {
    return switch (arguments.length) {
      case 0 -> new StringMapMessage().with("user", text).with("n", 1);
      case 1 -> new ObjectMessage(List.of(text, 1));
      case 2 -> new StructuredDataMessage("id", text, "type").with("user", "ann");
      case 3 -> new Stamped(text);
      case 4 -> new SimpleMessage(text);
      default -> new ParameterizedMessage(text, arguments);
    };
  }
}
