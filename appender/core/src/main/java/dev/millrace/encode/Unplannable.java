package dev.millrace.encode;

/** A layout must run on the calling thread. The message says why, for the user. */
final class Unplannable extends Exception {
  private static final long serialVersionUID = 1L;

  Unplannable(String reason) {
    super(reason, null, false, false);
  }
}
