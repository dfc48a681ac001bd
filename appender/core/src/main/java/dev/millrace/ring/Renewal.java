package dev.millrace.ring;

import java.lang.ref.WeakReference;

/**
 * Says when a busy ring should replace its slots. G1 tracks every reference stored into an object
 * that has survived a collection, which under a flood costs a third as much again as the logging.
 * So after each collection the slots are made anew, once. Where nothing else makes garbage there is
 * no collection, and this allocates nothing. It belongs to the drain.
 */
final class Renewal {
  private static final int BUSY_BATCH = 512;

  private final int slots;
  private WeakReference<Object> canary = new WeakReference<>(new Object());
  private int aged;

  Renewal(int slots) {
    this.slots = slots;
  }

  /** Whether the slots of a batch of this size should be replaced rather than cleared. */
  boolean isDue(int batch) {
    if (batch < BUSY_BATCH) {
      return false;
    }
    if (canary.refersTo(null)) {
      canary = new WeakReference<>(new Object());
      aged = slots;
    }
    boolean due = aged > 0;
    aged -= due ? batch : 0;
    return due;
  }
}
