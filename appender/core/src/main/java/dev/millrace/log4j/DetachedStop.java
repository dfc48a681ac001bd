package dev.millrace.log4j;

/**
 * Stops something while a writer is stuck. The stop may need a lock that the writer holds, so it
 * gets a thread of its own, which finishes the job if the writer ever moves again.
 */
final class DetachedStop {
  private static final long PATIENCE_MILLIS = 500;

  private DetachedStop() {}

  static void run(Runnable stop) {
    Thread thread = new Thread(null, stop, "millrace-stop", 0, false);
    thread.setDaemon(true);
    thread.start();
    try {
      thread.join(PATIENCE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
