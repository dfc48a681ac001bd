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
  /**
   * Written before {@link #configuration} and read after it, so it is never the older of the two.
   */
  private volatile int intLevel = Integer.MAX_VALUE;

  /** Its global filter can overrule the level, and is added without notice. */
  private volatile @Nullable AbstractFilterable configuration;

  Threshold() {}

  /** For a logger that is not Millrace's, one that rules nothing out. */
  public static Threshold of(ExtendedLogger logger) {
    return logger instanceof DirectLogger direct ? direct.threshold : new Threshold();
  }

  /** The logger calls this, under this object's lock, after each change of either. */
  void follow(Level level, Configuration current) {
    intLevel = level.intLevel();
    configuration = current instanceof AbstractFilterable filterable ? filterable : null;
  }

  public boolean mayAdmit(int callIntLevel) {
    AbstractFilterable current = configuration;
    return callIntLevel <= intLevel || current == null || current.hasFilter();
  }
}
