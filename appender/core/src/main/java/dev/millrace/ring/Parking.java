package dev.millrace.ring;

import java.util.concurrent.locks.LockSupport;

/** Parks through interrupts, which must not cost a line, and restores the flag when closed. */
final class Parking implements AutoCloseable {
  private final long start = System.nanoTime();
  private boolean interrupted;

  long elapsed() {
    return System.nanoTime() - start;
  }

  void park(long nanos) {
    interrupted |= Thread.interrupted();
    LockSupport.parkNanos(this, nanos);
  }

  @Override
  public void close() {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
