package dev.millrace.config;

/** A value that cannot be used. The message says what is wrong with it and how to mend it. */
final class BadValue extends Exception {
  private static final long serialVersionUID = 1;

  BadValue(String fault, String mend) {
    super(fault + ": " + mend, null, false, false);
  }
}
