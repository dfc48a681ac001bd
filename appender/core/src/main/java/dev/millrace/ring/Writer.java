package dev.millrace.ring;

/** Where drained events go. One thread calls it at a time, and no method throws. */
public interface Writer<S> {
  /** Takes the next event, and returns whether the batch should end with it. */
  boolean accept(S event);

  /**
   * Takes events from the start of a range for as long as they go a way that this batch has already
   * worked out. Returns how many it took.
   */
  default int acceptAlike(S[] events, int from, int to) {
    return 0;
  }

  /** Hands everything accepted so far to its destination. */
  void commit();

  /** Someone waits for what is queued, or there is a lull: the time to say what is unsaid. */
  void settle();

  /** A flush or a lull: the time to let go of what was logged. */
  default void forget() {}

  /** The consumer is going to sleep: the time to give memory back. */
  void rest();
}
