package dev.millrace.config;

/** The standard stream that {@link Overflow#PRINT} writes to. */
public enum PrintTo {
  /** Standard error. */
  STDERR,
  /** Standard output. */
  STDOUT
}
