package dev.millrace.engine;

import dev.millrace.capture.Target;
import dev.millrace.journal.Journal;
import dev.millrace.write.Outlet;
import dev.millrace.write.StreamTarget;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.appender.AppenderLoggingException;
import org.apache.logging.log4j.core.appender.OutputStreamManager;
import org.apache.logging.log4j.core.appender.rolling.RollingFileManager;
import org.apache.logging.log4j.core.impl.Log4jLogEvent;

/** Writes recovered lines, on the configuring thread, before the ring takes a new one. */
final class Replay implements Journal.Targets {
  private final Map<String, Target> targets;
  private final Set<OutputStreamManager> written = new HashSet<>();
  private final LogEvent now = Log4jLogEvent.newBuilder().build();

  Replay(Map<String, Target> targets) {
    this.targets = targets;
  }

  @Override
  public boolean has(String target) {
    return targets.get(target) instanceof StreamTarget;
  }

  @Override
  public void begin(String target) {
    if (written.add(manager(target))) {
      Outlet.endLine(manager(target));
    }
  }

  @Override
  public void write(String target, byte[] line) {
    OutputStreamManager manager = manager(target);
    if (manager instanceof RollingFileManager rolling) {
      rolling.checkRollover(now);
    }
    manager.writeBytes(line, 0, line.length);
  }

  @Override
  public boolean flush() {
    try {
      written.forEach(OutputStreamManager::flush);
      return true;
    } catch (AppenderLoggingException notWritten) {
      return false;
    }
  }

  private OutputStreamManager manager(String target) {
    return StreamTarget.managerOf(Objects.requireNonNull(targets.get(target)).appender());
  }
}
