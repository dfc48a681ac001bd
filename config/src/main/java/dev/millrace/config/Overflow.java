package dev.millrace.config;

/** What a call does when the ring is full. */
public enum Overflow {
  /** Waits for room. */
  BLOCK,
  /** Gives the event up; the loss is counted and reported in the log. */
  DROP,
  /** Writes the line to a standard stream instead. */
  PRINT
}
