package dev.millrace.log4j;

import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.filter.AbstractFilterable;
import org.apache.logging.log4j.spi.ExtendedLogger;
import org.jspecify.annotations.Nullable;

/**
 * Rules a disabled call out in fewer loads than Log4j's own check, which still has the last word.
 */
public final class Threshold {
  /** Both are written under the logger's lock, after each change of its level or configuration. */
  private volatile int intLevel = Integer.MAX_VALUE;

  /** A global filter can overrule the level, and is added without notice. */
  private volatile @Nullable AbstractFilterable configuration;

  Threshold() {}

  /** For a logger that is not Millrace's, one that rules nothing out. */
  public static Threshold of(ExtendedLogger logger) {
    return logger instanceof DirectLogger direct ? direct.threshold : new Threshold();
  }

  void follow(Level level, Configuration current) {
    configuration = current instanceof AbstractFilterable filterable ? filterable : null;
    intLevel = level.intLevel();
  }

  public boolean mayAdmit(int callIntLevel) {
    if (callIntLevel <= intLevel) {
      return true;
    }
    AbstractFilterable current = configuration;
    return current == null || current.hasFilter();
  }
}
