package dev.millrace.capture;

import org.apache.logging.log4j.core.Appender;

/** An appender behind a ring, as capture sees it. */
public interface Target {
  Appender appender();

  /** The {@link Needs} of its layout. */
  int needs();

  /** Whether a line given to it now would be lost. */
  boolean isClosed();
}
