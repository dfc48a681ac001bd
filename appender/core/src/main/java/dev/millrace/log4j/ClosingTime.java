package dev.millrace.log4j;

import dev.millrace.engine.Divert;
import dev.millrace.engine.Exit;
import dev.millrace.engine.Inlet;
import dev.millrace.engine.Intake;
import dev.millrace.write.StreamTarget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.LifeCycle2;
import org.apache.logging.log4j.core.appender.AbstractOutputStreamAppender;
import org.apache.logging.log4j.core.appender.AsyncAppender;
import org.apache.logging.log4j.core.async.AsyncLoggerConfig;
import org.apache.logging.log4j.core.config.Configuration;

/**
 * What stopping a context means once the JVM is exiting. Nothing tells when the last shutdown hook
 * is done, so an appender that gains nothing from a stop is left open for the system to close. The
 * others (a footer, a buffer, a connection) are stopped once logging has gone quiet.
 */
final class ClosingTime {
  private static final long QUIET_NANOS = 300_000_000;
  private static final long MAX_WAIT_NANOS = 10_000_000_000L;
  private static final long POLL_NANOS = 5_000_000;

  /** Written by every call that is made during the exit. */
  private volatile long lastCall = System.nanoTime() - QUIET_NANOS;

  void noteCall() {
    if (Exit.hasBegun()) {
      lastCall = System.nanoTime();
    }
  }

  synchronized boolean settle(Configuration configuration, long timeout, TimeUnit unit) {
    long began = System.nanoTime();
    boolean drained = Exit.drainAll();
    List<Appender> toStop = needingAStop(configuration);
    if (!toStop.isEmpty()) {
      awaitQuiet(began);
      if (hasLog4jQueues(configuration)) {
        return afterDraining(configuration::stop);
      }
      for (Appender appender : toStop) {
        drained &= afterDraining(() -> stopUnlessStuck(appender, configuration, timeout, unit));
      }
    }
    awaitCompression();
    return drained;
  }

  private static boolean afterDraining(Runnable stop) {
    boolean drained = Exit.drainAll();
    if (drained) {
      stop.run();
    } else {
      DetachedStop.run(stop);
    }
    return drained;
  }

  /** A manager that hangs in its stop holds a lock that all the others need for theirs. */
  private static void stopUnlessStuck(
      Appender appender, Configuration configuration, long timeout, TimeUnit unit) {
    Intake intake = queued(configuration).get(appender);
    if (intake != null && intake.isStalled()) {
      return;
    }
    if (appender instanceof LifeCycle2 timed) {
      timed.stop(timeout, unit);
    } else {
      appender.stop();
    }
  }

  private static Map<Appender, Intake> queued(Configuration configuration) {
    Map<Appender, Intake> queued = new HashMap<>();
    for (Appender appender : configuration.getAppenders().values()) {
      Inlet inlet = Divert.inletOf(appender);
      if (inlet != null) {
        inlet.lanes().forEach(lane -> queued.put(lane.target().appender(), inlet.intake()));
      }
    }
    return queued;
  }

  private static List<Appender> needingAStop(Configuration configuration) {
    Map<Appender, Intake> queued = queued(configuration);
    List<Appender> toStop = new ArrayList<>();
    for (Appender appender : configuration.getAppenders().values()) {
      boolean keepsNothing =
          StreamTarget.whyNot(appender) == null
              && appender.getLayout().getFooter() == null
              && (queued.containsKey(appender)
                  || ((AbstractOutputStreamAppender<?>) appender).getImmediateFlush());
      boolean needed = !keepsNothing || hasLog4jQueues(configuration);
      if (needed && appender.isStarted() && !(appender instanceof Inlet.Holder)) {
        toStop.add(appender);
      }
    }
    return toStop;
  }

  /** Only Log4j's own stop drains its own queues. */
  private static boolean hasLog4jQueues(Configuration configuration) {
    return configuration.getAppenders().values().stream().anyMatch(AsyncAppender.class::isInstance)
        || configuration.getLoggers().values().stream()
            .anyMatch(AsyncLoggerConfig.class::isInstance);
  }

  private void awaitQuiet(long began) {
    for (long now = System.nanoTime(); now - began < MAX_WAIT_NANOS; now = System.nanoTime()) {
      if (now - lastCall >= QUIET_NANOS && now - began >= QUIET_NANOS) {
        return;
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  /** A rolled file is compressed by a thread that only the manager's stop would wait for. */
  private static void awaitCompression() {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().startsWith("Log4j2-")
          && thread.getName().contains("RollingFileManager")) {
        try {
          TimeUnit.NANOSECONDS.timedJoin(thread, MAX_WAIT_NANOS);
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt();
        }
      }
    }
  }
}
