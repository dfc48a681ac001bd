package dev.millrace.config;

import java.util.function.Consumer;

/** Works out the {@code bufferSize} that would have held a burst. */
public final class SizingAdvice {
  private static final int SMALLEST = 16;

  /** About what the objects of a queued event take, beside the text that maxBytes counts. */
  private static final int EVENT_BYTES = 200;

  private SizingAdvice() {}

  /** Warns of a size at which a full ring of short lines would take over half the heap. */
  public static void checkAgainstHeap(String ring, int bufferSize, Consumer<String> problems) {
    long heap = Runtime.getRuntime().maxMemory();
    long largest = heap / 2 / EVENT_BYTES;
    if (bufferSize > largest) {
      problems.accept(
          "Ring %s: bufferSize %s could exhaust the heap of %s MB when the ring fills. Use at most %s, or a larger heap."
              .formatted(Text.quote(ring), bufferSize, heap / Sizes.MB, largest));
    }
  }

  /**
   * The backlog that a burst would have built had its callers not been made to wait. Waiting hides
   * their true rate, but the ring's first fill shows what share of their events is left over.
   *
   * @param offered events logged in the burst
   * @param gained how much the depth rose until the ring was first full
   * @param drained events written in that time
   */
  public static long backlogOfWaitingCallers(long offered, long gained, long drained) {
    return gained <= 0 ? 0 : (long) (offered * ((double) gained / (gained + drained)));
  }

  /** Half as much again, rounded up to a power of two: from 1.5 to 3 times the depth. */
  public static int recommend(long depth) {
    long wanted = Math.max(SMALLEST, Math.min(Settings.MAX_BUFFER_SIZE, depth + depth / 2));
    return Integer.highestOneBit((int) (2 * wanted - 1));
  }
}
