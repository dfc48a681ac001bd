package dev.millrace.config;

/** The settings of a ring, by name. */
public enum Setting {
  /** Events the ring holds. */
  BUFFER_SIZE("bufferSize"),
  /** Queued data at which the ring also counts as full. */
  MAX_BYTES("maxBytes"),
  /** What a call does when the ring is full. */
  OVERFLOW("overflow"),
  /** How long drop and print wait for room first. */
  MAX_WAIT("maxWait"),
  /** Extra room that only WARN and above may use under drop and print. */
  RESERVE("reserve"),
  /** The stream that print writes to. */
  PRINT_TO("printTo"),
  /** The level from which a call returns only once its line is written. */
  FLUSH_LEVEL("flushLevel"),
  /** How long a writer may make no progress before it counts as stuck. */
  STALL_TIMEOUT("stallTimeout"),
  /** The folder of the crash journal. */
  JOURNAL("journal"),
  /** The size of the crash journal's file. */
  JOURNAL_SIZE("journalSize"),
  /** A named set of defaults. */
  PROFILE("profile");

  private final String key;

  Setting(String key) {
    this.key = key;
  }

  /** Returns the name as an XML attribute spells it, such as {@code bufferSize}. */
  public String key() {
    return key;
  }
}
