package dev.millrace.encode;

import dev.millrace.capture.Event;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Tells constant templates, which are worth a stencil, from text that is built anew for each call.
 * Everything here is a hint, so threads share it without locks.
 */
final class Sightings {
  private static final int PATIENCE = 16;

  private static final int[] LAST_SEEN = new int[StencilCache.PLACES];

  /** How many templates in a row, of one length at one site, have had no stencil. */
  private static final byte[] MISSES = new byte[StencilCache.PLACES];

  private Sightings() {}

  /**
   * Hashing a new string costs about as much as writing it. So after a run of misses, only one
   * template in so many is looked for. Counts a miss, which {@link #found} takes back.
   */
  static boolean isWorthALook(Event event) {
    int misses = Byte.toUnsignedInt(MISSES[kindOf(event)]++);
    return misses < PATIENCE || misses % PATIENCE == 0;
  }

  static void found(Event event) {
    MISSES[kindOf(event)] = 0;
  }

  private static int kindOf(Event event) {
    return StencilCache.home(event.site().hash + event.template().length());
  }

  /** Whether this very string, and not just an equal one, was here lately. */
  static boolean isSeenAgain(int hash, String template) {
    int home = StencilCache.home(hash);
    int sighting = hash + System.identityHashCode(template);
    boolean seen = LAST_SEEN[home] == sighting || LAST_SEEN[home ^ 1] == sighting;
    if (!seen) {
      LAST_SEEN[home ^ (ThreadLocalRandom.current().nextInt() & 1)] = sighting;
    }
    return seen;
  }
}
