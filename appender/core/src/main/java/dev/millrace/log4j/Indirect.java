package dev.millrace.log4j;

/** Calls must go through Log4j's own logger. The message says why, for the user. */
final class Indirect extends Exception {
  private static final long serialVersionUID = 1L;

  Indirect(String reason) {
    super(reason, null, false, false);
  }
}
