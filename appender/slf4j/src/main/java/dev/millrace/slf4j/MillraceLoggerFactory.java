package dev.millrace.slf4j;

import dev.millrace.slf4j.dropin.DropInProvider;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.spi.LoggerContext;
import org.apache.logging.log4j.spi.LoggerContextShutdownAware;
import org.apache.logging.log4j.spi.LoggerContextShutdownEnabled;
import org.apache.logging.log4j.util.LoaderUtil;
import org.apache.logging.log4j.util.StackLocatorUtil;
import org.jspecify.annotations.Nullable;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.SubstituteLoggerFactory;

/** Hands out the loggers of the Log4j context that belongs to the caller's class loader. */
final class MillraceLoggerFactory implements ILoggerFactory, LoggerContextShutdownAware {
  /**
   * Any thread adds a context, and its shutdown removes it. The keys are strong because Log4j's
   * selector is not: a context must outlive a moment in which nobody holds one of its loggers.
   */
  private final ConcurrentMap<LoggerContext, WeakLoggers> contexts = new ConcurrentHashMap<>();

  /** Written once, by the thread that initializes SLF4J. */
  private volatile @Nullable FirstCalls firstCalls;

  /** Runs while SLF4J initializes, the only time at which it shows its substitute factory. */
  void takeOverFirstCalls() {
    if (LoggerFactory.getILoggerFactory() instanceof SubstituteLoggerFactory substitutes) {
      FirstCalls calls = new FirstCalls(substitutes);
      firstCalls = calls;
      calls.takeOver();
    }
  }

  @Override
  public Logger getLogger(String name) {
    FirstCalls calls = firstCalls;
    if (calls != null) {
      if (calls.isSlf4jAskingForDelegates()) {
        return calls.delegateFor(name);
      }
      calls.catchUp();
    }
    return loggersOf(callerContext()).get(name);
  }

  @Override
  public void contextShutdown(LoggerContext context) {
    contexts.remove(context);
  }

  /** The context of the first class on the stack outside SLF4J. Starts Log4j if need be. */
  static LoggerContext callerContext() {
    Class<?> caller =
        LogManager.getFactory().isClassLoaderDependent()
            ? StackLocatorUtil.getCallerClass(
                MillraceLoggerFactory.class, MillraceLoggerFactory::isApplication)
            : null;
    if (caller == null) {
      return LogManager.getContext(false);
    }
    ClassLoader loader = caller.getClassLoader();
    return LogManager.getContext(
        loader != null ? loader : LoaderUtil.getThreadContextClassLoader(), false);
  }

  private static boolean isApplication(Class<?> type) {
    String name = type.getName();
    return !name.startsWith("org.slf4j") && !name.startsWith("dev.millrace.slf4j.");
  }

  private WeakLoggers loggersOf(LoggerContext context) {
    WeakLoggers known = contexts.get(context);
    if (known != null) {
      return known;
    }
    WeakLoggers fresh = new WeakLoggers(context);
    known = contexts.putIfAbsent(context, fresh);
    if (known != null) {
      return known;
    }
    DropInProvider.reportIfDisplaced();
    if (context instanceof LoggerContextShutdownEnabled stoppable) {
      stoppable.addShutdownListener(this);
    }
    return fresh;
  }
}
