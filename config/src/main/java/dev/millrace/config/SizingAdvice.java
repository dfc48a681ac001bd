package dev.millrace.config;

/** Works out the {@code bufferSize} that would have held a burst. */
public final class SizingAdvice {
  private static final int SMALLEST = 16;

  private SizingAdvice() {}

  /**
   * The deepest that an unbounded ring would have become in a burst that overflowed.
   *
   * @param capacity the size of the ring that overflowed
   * @param accepted events that entered the ring during the burst
   * @param refused events that were dropped or printed
   * @param drainedUntilFull events written while the ring was first filling up
   */
  public static long depthNeeded(int capacity, long accepted, long refused, long drainedUntilFull) {
    if (refused > 0) {
      return capacity + refused;
    }
    // Blocked callers hide their true rate. The first fill shows what share of it is left over.
    double leftOver = (double) capacity / (capacity + drainedUntilFull);
    return Math.max(capacity + 1L, (long) (accepted * leftOver));
  }

  /** Half as much again, rounded up to a power of two: from 1.5 to 3 times the depth. */
  public static int recommend(long depth) {
    long wanted = Math.max(SMALLEST, Math.min(Settings.MAX_BUFFER_SIZE, depth + depth / 2));
    return Integer.highestOneBit((int) (2 * wanted - 1));
  }
}
