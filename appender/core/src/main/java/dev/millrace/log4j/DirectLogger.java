package dev.millrace.log4j;

import dev.millrace.capture.CallerLocation;
import dev.millrace.capture.Site;
import dev.millrace.capture.Target;
import dev.millrace.ring.Headroom;
import java.util.Arrays;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.apache.logging.log4j.message.MessageFactory;
import org.apache.logging.log4j.message.ParameterizedMessageFactory;
import org.apache.logging.log4j.message.ReusableMessageFactory;
import org.jspecify.annotations.Nullable;

/**
 * Sends a call that has passed the level check straight to a slot, wherever that gives the same
 * result as Log4j's own logger would. Any other call is left to {@link GuardedLogger}.
 */
final class DirectLogger extends GuardedLogger {
  private static final long serialVersionUID = 1L;
  private static final int LEVEL_STEP = 100;
  private static final int STANDARD_LEVELS = 7;

  private record Shortcut(Route route, Site site) {}

  /** By level. Shared without locks: entries are immutable, checked at each use, and made again. */
  private final transient @Nullable Shortcut[] shortcuts = new Shortcut[STANDARD_LEVELS];

  final transient Threshold threshold = new Threshold();

  private final transient Routes routes;
  private final boolean formatsAsLog4jDoes;

  DirectLogger(MillraceContext context, String name, MessageFactory messageFactory) {
    super(context, name, messageFactory);
    Class<?> factory = getMessageFactory().getClass();
    this.routes = context.routes;
    this.formatsAsLog4jDoes =
        factory == ReusableMessageFactory.class || factory == ParameterizedMessageFactory.class;
    threshold.follow(getLevel(), privateConfig.config);
  }

  @Override
  public synchronized void setLevel(@Nullable Level level) {
    synchronized (threshold) {
      super.setLevel(level);
      threshold.follow(getLevel(), privateConfig.config);
    }
  }

  @Override
  protected void updateConfiguration(Configuration configuration) {
    synchronized (threshold) {
      super.updateConfiguration(configuration);
      threshold.follow(getLevel(), configuration);
    }
    Arrays.fill(shortcuts, null);
  }

  /** The context is asked under the lock, so this can never undo the update of a later reload. */
  void catchUp() {
    if (privateConfig.config != getContext().getConfiguration()) {
      synchronized (threshold) {
        updateConfiguration(getContext().getConfiguration());
      }
    }
  }

  @Override
  protected void logMessage(String fqcn, Level level, Marker marker, String text) {
    if (!send(fqcn, level, marker, text, 0, null, null, null, null)) {
      logThroughGraph(fqcn, level, marker, messages().newMessage(text));
    }
  }

  @Override
  protected void logMessage(
      String fqcn, Level level, Marker marker, String text, Throwable thrown) {
    if (thrown != null || !send(fqcn, level, marker, text, 0, null, null, null, null)) {
      logThroughGraph(fqcn, level, marker, messages().newMessage(text), thrown);
    }
  }

  @Override
  protected void logMessage(String fqcn, Level level, Marker marker, String text, Object p0) {
    if (!send(fqcn, level, marker, text, 1, p0, null, null, null)) {
      logThroughGraph(fqcn, level, marker, messages().newMessage(text, p0));
    }
  }

  @Override
  protected void logMessage(
      String fqcn, Level level, Marker marker, String text, Object p0, Object p1) {
    if (!send(fqcn, level, marker, text, 2, p0, p1, null, null)) {
      logThroughGraph(fqcn, level, marker, messages().newMessage(text, p0, p1));
    }
  }

  @Override
  protected void logMessage(
      String fqcn, Level level, Marker marker, String text, Object p0, Object p1, Object p2) {
    if (!send(fqcn, level, marker, text, 3, p0, p1, p2, null)) {
      logThroughGraph(fqcn, level, marker, messages().newMessage(text, p0, p1, p2));
    }
  }

  @Override
  protected void logMessage(
      String fqcn,
      Level level,
      Marker marker,
      String text,
      Object p0,
      Object p1,
      Object p2,
      Object p3) {
    logMessage(fqcn, level, marker, text, new Object[] {p0, p1, p2, p3});
  }

  @Override
  protected void logMessage(
      String fqcn,
      Level level,
      Marker marker,
      String text,
      Object p0,
      Object p1,
      Object p2,
      Object p3,
      Object p4) {
    logMessage(fqcn, level, marker, text, new Object[] {p0, p1, p2, p3, p4});
  }

  @Override
  protected void logMessage(
      String fqcn,
      Level level,
      Marker marker,
      String text,
      Object p0,
      Object p1,
      Object p2,
      Object p3,
      Object p4,
      Object p5) {
    logMessage(fqcn, level, marker, text, new Object[] {p0, p1, p2, p3, p4, p5});
  }

  @Override
  protected void logMessage(
      String fqcn, Level level, Marker marker, String text, Object... params) {
    int count = params == null ? 0 : params.length;
    if (count == 3) {
      // The array is not passed on, so the compiler can do without it.
      logMessage(fqcn, level, marker, text, params[0], params[1], params[2]);
    } else if (count == 2) {
      logMessage(fqcn, level, marker, text, params[0], params[1]);
    } else if (count == 1) {
      logMessage(fqcn, level, marker, text, params[0]);
    } else if (count == 0 || !send(fqcn, level, marker, text, count, null, null, null, params)) {
      logThroughGraph(fqcn, level, marker, messages().newMessage(text, params));
    }
  }

  /** The arguments are either up to three single ones or, if there are more, {@code all}. */
  private boolean send(
      String fqcn,
      Level level,
      @Nullable Marker marker,
      @Nullable String text,
      int count,
      @Nullable Object first,
      @Nullable Object second,
      @Nullable Object third,
      @Nullable Object @Nullable [] all) {
    try {
      Shortcut shortcut = shortcut(level);
      if (shortcut == null || text == null) {
        return false;
      }
      Sender sender = shortcut.route.sender();
      // Here rather than further in, because each frame makes the walk longer.
      StackTraceElement location =
          sender != null && sender.locates ? CallerLocation.below(fqcn) : null;
      if (sender != null
          && sender.send(
              shortcut.site, fqcn, marker, location, text, count, first, second, third, all)) {
        return true;
      }
      if (!shortcut.route.snapshot().isCurrent()) {
        Arrays.fill(shortcuts, null);
      }
      return false;
    } catch (Throwable failure) {
      lost(failure);
      return true;
    }
  }

  @SuppressWarnings("ReferenceEquality") // Levels are interned.
  private @Nullable Shortcut shortcut(Level level) {
    int index = level.intLevel() / LEVEL_STEP;
    if (index >= STANDARD_LEVELS || !formatsAsLog4jDoes) {
      return null;
    }
    LoggerConfig origin = privateConfig.loggerConfig;
    Shortcut known = shortcuts[index];
    if (known != null && known.site.level == level && known.route.origin() == origin) {
      return known;
    }
    Shortcut fresh = newShortcut(origin, level);
    shortcuts[index] = fresh;
    return fresh;
  }

  private Shortcut newShortcut(LoggerConfig origin, Level level) {
    Headroom.require();
    Route route = routes.from(origin, level);
    Sender sender = route.sender();
    Target[] targets = sender == null ? new Target[0] : sender.targets;
    return new Shortcut(route, new Site(getName(), level, targets));
  }
}
