package dev.millrace.write;

import dev.millrace.ring.Report;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.logging.log4j.core.Appender;

/** Which events of a batch failed, and which appenders are failing. It belongs to the drain. */
final class Failures {
  private static final long QUIET_NANOS = 10_000_000_000L;

  private static final class Streak {
    long lost;
    long lastReport;
    boolean reported;
  }

  private final String ringName;
  private final BitSet inBatch = new BitSet();
  private final Map<String, Streak> streaks = new HashMap<>();

  /** Written by the drain. */
  private final AtomicInteger failingAppenders = new AtomicInteger();

  Failures(String ringName) {
    this.ringName = ringName;
  }

  /** For a failure that the caller has already reported. */
  void failed(int indexInBatch) {
    inBatch.set(indexInBatch);
  }

  void failed(int indexInBatch, Appender appender, Throwable cause) {
    failed(indexInBatch);
    try {
      Streak streak = streaks.computeIfAbsent(appender.getName(), unused -> new Streak());
      long now = System.nanoTime();
      if (streak.lost++ == 0) {
        failingAppenders.incrementAndGet();
      }
      // An appender that fails every other time must not flood stderr.
      if (!streak.reported && (streak.lastReport == 0 || now - streak.lastReport > QUIET_NANOS)) {
        streak.reported = true;
        streak.lastReport = now;
        Report.soon(describe(appender) + " is failing, and its lines are lost: " + causes(cause));
        appender.getHandler().error("Unable to write to appender " + appender.getName(), cause);
      }
    } catch (Throwable whileReporting) {
      // The event is counted; a handler or a throwable that itself throws changes nothing.
    }
  }

  private static String causes(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? failure.toString() : failure + ", caused by " + cause;
  }

  void succeeded(Appender appender) {
    Streak streak = isFailing() ? streaks.get(appender.getName()) : null;
    if (streak != null && streak.lost > 0) {
      if (streak.reported) {
        Report.soon(describe(appender) + " has recovered after losing " + streak.lost + " lines.");
      }
      streak.reported = false;
      streak.lost = 0;
      failingAppenders.decrementAndGet();
    }
  }

  boolean isFailing() {
    return failingAppenders.get() > 0;
  }

  /** Ends the batch, and returns how many of its events failed at one target or more. */
  int takeCount() {
    int count = inBatch.cardinality();
    inBatch.clear();
    return count;
  }

  private String describe(Appender appender) {
    return "ring '" + ringName + "': appender '" + appender.getName() + "'";
  }
}
