package dev.millrace.write;

import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.appender.rolling.CompositeTriggeringPolicy;
import org.apache.logging.log4j.core.appender.rolling.RollingFileManager;
import org.apache.logging.log4j.core.appender.rolling.SizeBasedTriggeringPolicy;
import org.apache.logging.log4j.core.appender.rolling.TimeBasedTriggeringPolicy;
import org.apache.logging.log4j.core.appender.rolling.TriggeringPolicy;

/**
 * How far lines can be staged before a rolling file's policy could say yes. Log4j asks the policy
 * before every line; asking only from these limits on cuts the files at the same lines.
 */
final class Rollover {
  private final RollingFileManager manager;
  private long bytesLeft;
  private long dueMillis;

  Rollover(RollingFileManager manager) {
    this.manager = manager;
  }

  static boolean isKnown(TriggeringPolicy policy) {
    if (policy instanceof CompositeTriggeringPolicy composite) {
      for (TriggeringPolicy each : composite.getTriggeringPolicies()) {
        if (!isKnown(each)) {
          return false;
        }
      }
    }
    return policy.getClass().getPackageName().equals(TriggeringPolicy.class.getPackageName());
  }

  /** Call with nothing staged. A reload can replace the policy, so this is done for each batch. */
  void readLimits() {
    bytesLeft = Long.MAX_VALUE;
    dueMillis = Long.MAX_VALUE;
    synchronized (manager) {
      readLimits(manager.getTriggeringPolicy());
    }
  }

  /** Log4j's other policies (cron, start-up) do not roll on an event. */
  private void readLimits(TriggeringPolicy policy) {
    if (policy instanceof CompositeTriggeringPolicy composite) {
      for (TriggeringPolicy each : composite.getTriggeringPolicies()) {
        readLimits(each);
      }
    } else if (!isKnown(policy)) {
      bytesLeft = -1;
    } else if (policy instanceof SizeBasedTriggeringPolicy size) {
      bytesLeft = Math.min(bytesLeft, size.getMaxFileSize() - manager.getFileSize());
    } else if (policy instanceof TimeBasedTriggeringPolicy time) {
      dueMillis = Math.min(dueMillis, time.getNextRolloverMillis());
    }
  }

  boolean mayBeDue(int stagedBytes, long timeMillis) {
    return stagedBytes > bytesLeft || timeMillis >= dueMillis;
  }

  void check(LogEvent event) {
    manager.checkRollover(event);
  }
}
