package dev.millrace.encode;

/**
 * The numbers of a stencil's holes, and the marks that stand for them in a layout's output. A mark
 * is a Unicode noncharacter followed by the number, which no layout escapes or changes.
 */
final class Hole {
  /** An argument's hole is its index. */
  static final int MAX_ARGUMENTS = 32;

  static final int FIRST_CONTEXT_VALUE = MAX_ARGUMENTS;
  static final int MESSAGE = FIRST_CONTEXT_VALUE + ContextPairs.MAX_PAIRS;
  static final int FIRST_FIELD = MESSAGE + 1;

  static final char LEAD = '\uFDD0';
  private static final char ZERO = '\uE000';

  private Hole() {}

  static String mark(int hole) {
    return new String(new char[] {LEAD, (char) (ZERO + hole)});
  }

  static int at(String text, int leadIndex) {
    return text.charAt(leadIndex + 1) - ZERO;
  }
}
