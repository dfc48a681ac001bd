package dev.millrace.slf4j;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.spi.ExtendedLogger;
import org.jspecify.annotations.Nullable;
import org.slf4j.spi.CallerBoundaryAware;
import org.slf4j.spi.LoggingEventBuilder;

/**
 * One call of the fluent API. The last marker wins, suppliers run at once, and only {@link
 * #setCause} attaches a throwable. The first arguments are fields and {@code this} is never passed
 * on, so that the compiler can do without the object.
 */
final class EventBuilder implements LoggingEventBuilder, CallerBoundaryAware {
  private final ExtendedLogger logger;
  private final Level level;
  private String boundary = EventBuilder.class.getName();
  private @Nullable String format;
  private @Nullable Marker marker;
  private @Nullable Throwable cause;
  private @Nullable KeyValues keyValues;
  private int count;
  private @Nullable Object first;
  private @Nullable Object second;
  private @Nullable Object third;
  private @Nullable List<@Nullable Object> rest;
  private boolean endsInThrowable;

  EventBuilder(ExtendedLogger logger, Level level) {
    this.logger = logger;
    this.level = level;
  }

  @Override
  public void setCallerBoundary(String fqcn) {
    boundary = fqcn;
  }

  @Override
  public LoggingEventBuilder setCause(@Nullable Throwable cause) {
    this.cause = cause;
    return this;
  }

  @Override
  public LoggingEventBuilder addMarker(org.slf4j.@Nullable Marker marker) {
    this.marker = Markers.toLog4j(marker);
    return this;
  }

  @Override
  public LoggingEventBuilder addArgument(@Nullable Object argument) {
    switch (count++) {
      case 0 -> first = argument;
      case 1 -> second = argument;
      case 2 -> third = argument;
      default -> {
        if (rest == null) {
          rest = new ArrayList<>();
        }
        rest.add(argument);
      }
    }
    endsInThrowable = argument instanceof Throwable;
    return this;
  }

  @Override
  public LoggingEventBuilder addArgument(@Nullable Supplier<?> argument) {
    return addArgument(Guarded.get(argument));
  }

  @Override
  public LoggingEventBuilder addKeyValue(@Nullable String key, @Nullable Object value) {
    if (keyValues == null) {
      keyValues = new KeyValues();
    }
    keyValues.add(key, value);
    return this;
  }

  @Override
  public LoggingEventBuilder addKeyValue(@Nullable String key, @Nullable Supplier<Object> value) {
    return addKeyValue(key, Guarded.get(value));
  }

  @Override
  public LoggingEventBuilder setMessage(@Nullable String format) {
    this.format = format;
    return this;
  }

  @Override
  public LoggingEventBuilder setMessage(@Nullable Supplier<String> format) {
    return setMessage((String) Guarded.get(format));
  }

  @Override
  public void log(@Nullable String format) {
    this.format = format;
    log();
  }

  @Override
  public void log(@Nullable Supplier<String> format) {
    log((String) Guarded.get(format));
  }

  @Override
  public void log(@Nullable String format, @Nullable Object argument) {
    addArgument(argument);
    log(format);
  }

  @Override
  public void log(@Nullable String format, @Nullable Object one, @Nullable Object another) {
    addArgument(one);
    addArgument(another);
    log(format);
  }

  @Override
  public void log(@Nullable String format, Object @Nullable ... arguments) {
    if (arguments != null) {
      for (Object argument : arguments) {
        addArgument(argument);
      }
    }
    log(format);
  }

  @Override
  public void log() {
    KeyValues pairs = keyValues;
    if (pairs == null) {
      send();
      return;
    }
    Map<String, String> hidden = pairs.show();
    try {
      send();
    } finally {
      pairs.restore(hidden);
    }
  }

  private void send() {
    // Log4j's own builder takes the text for a template even with no arguments, which shows only
    // in its escapes.
    if (count > 0
        ? cause != null || endsInThrowable
        : format != null && format.indexOf('\\') >= 0) {
      sendAsMessage(arguments());
    } else if (cause != null) {
      logger.logIfEnabled(boundary, level, marker, format, cause);
    } else {
      switch (count) {
        case 0 -> logger.logIfEnabled(boundary, level, marker, format);
        case 1 -> logger.logIfEnabled(boundary, level, marker, format, first);
        case 2 -> logger.logIfEnabled(boundary, level, marker, format, first, second);
        case 3 -> logger.logIfEnabled(boundary, level, marker, format, first, second, third);
        default -> logger.logIfEnabled(boundary, level, marker, format, arguments());
      }
    }
  }

  /** The template overloads have no place for a cause, and would make one of a last argument. */
  private void sendAsMessage(@Nullable Object[] arguments) {
    if (logger.isEnabled(level, marker, format, arguments)) {
      Message message = logger.getMessageFactory().newMessage(format, arguments);
      logger.logMessage(level, marker, boundary, null, message, cause);
    }
  }

  private @Nullable Object[] arguments() {
    @Nullable Object[] all = new Object[count];
    if (count > 0) {
      all[0] = first;
    }
    if (count > 1) {
      all[1] = second;
    }
    if (count > 2) {
      all[2] = third;
    }
    if (rest != null) {
      System.arraycopy(rest.toArray(), 0, all, 3, rest.size());
    }
    return all;
  }
}
