package dev.millrace.capture;

import org.apache.logging.log4j.Level;
import org.jspecify.annotations.Nullable;

/** What all calls to one logger at one level share, so that a slot needs one reference for it. */
public final class Site {
  public final String logger;
  public final Level level;
  public final Target[] targets;
  public final int hash;

  /** Null unless there is exactly one target. */
  public final @Nullable Target soleTarget;

  public Site(String logger, Level level, Target[] targets) {
    this.logger = logger;
    this.level = level;
    this.targets = targets;
    this.soleTarget = targets.length == 1 ? targets[0] : null;
    this.hash = logger.hashCode() * 31 + level.intLevel();
  }
}
