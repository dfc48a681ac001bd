package dev.millrace.write;

import dev.millrace.capture.Target;
import dev.millrace.encode.LineEncoder;
import dev.millrace.journal.Journal;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.appender.AbstractOutputStreamAppender;
import org.apache.logging.log4j.core.appender.FileManager;
import org.apache.logging.log4j.core.appender.OutputStreamManager;
import org.apache.logging.log4j.core.appender.rolling.RollingFileManager;
import org.jspecify.annotations.Nullable;

/** One of Log4j's console and file appenders, whose manager is given bytes in bulk. */
public final class StreamTarget implements Target {
  /** By name, so that the kinds that a configuration does not use are not loaded. */
  private static final Set<String> LOCAL =
      Set.of(
          "org.apache.logging.log4j.core.appender.ConsoleAppender",
          "org.apache.logging.log4j.core.appender.FileAppender",
          "org.apache.logging.log4j.core.appender.RandomAccessFileAppender",
          "org.apache.logging.log4j.core.appender.RollingFileAppender",
          "org.apache.logging.log4j.core.appender.RollingRandomAccessFileAppender");

  private final Appender appender;
  private final LineEncoder encoder;
  private final Outlet outlet;
  private final byte[] nameBytes;

  /** Written once, before the first event is queued for this target. */
  private @Nullable Journal journal;

  public StreamTarget(Appender appender, LineEncoder encoder, Outlet outlet) {
    this.appender = appender;
    this.encoder = encoder;
    this.outlet = outlet;
    this.nameBytes = appender.getName().getBytes(StandardCharsets.UTF_8);
  }

  /** Why the appender cannot be a stream target, or null if it can. */
  public static @Nullable String whyNot(Appender appender) {
    if (!LOCAL.contains(appender.getClass().getName())) {
      return "it is not one of Log4j's console or file appenders";
    }
    OutputStreamManager manager = managerOf(appender);
    if (manager instanceof FileManager file && file.isLocking()) {
      return "it has locking=\"true\"";
    }
    if (manager instanceof RollingFileManager rolling
        && !Rollover.isKnown(rolling.getTriggeringPolicy())) {
      return "it has a third-party triggering policy";
    }
    return null;
  }

  public static OutputStreamManager managerOf(Appender appender) {
    return ((AbstractOutputStreamAppender<?>) appender).getManager();
  }

  @Override
  public Appender appender() {
    return appender;
  }

  public LineEncoder encoder() {
    return encoder;
  }

  public Outlet outlet() {
    return outlet;
  }

  public void setJournal(@Nullable Journal journal) {
    this.journal = journal;
  }

  @Nullable Journal journal() {
    return journal;
  }

  /** The appender's name, as the journal stores it. */
  public byte[] nameBytes() {
    return nameBytes;
  }

  @Override
  public boolean isClosed() {
    return !outlet.isConsole() && !outlet.manager().isOpen();
  }

  @Override
  public int needs() {
    return encoder.needs();
  }
}
