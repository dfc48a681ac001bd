package dev.millrace.capture;

/** The parts of an event that cost something to capture, as bits. Only needed parts are taken. */
public final class Needs {
  public static final int NOTHING = 0;
  public static final int CONTEXT = 1;
  public static final int STACK = 1 << 1;
  public static final int LOCATION = 1 << 2;
  public static final int MARKER = 1 << 3;

  /** Time below the millisecond, the thread's id and priority, and the logger's class. */
  public static final int DETAIL = 1 << 4;

  /** The message as an object, and the throwable, for an appender that is handed the event. */
  public static final int OBJECTS = 1 << 5;

  private Needs() {}

  public static boolean has(int needs, int need) {
    return (needs & need) != 0;
  }
}
