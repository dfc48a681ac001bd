package dev.millrace.encode;

import dev.millrace.capture.Event;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A bounded table of stencils. Threads share it without locks: stencils are immutable, and a lost
 * one is cut again.
 */
final class StencilCache {
  private static final int INDEX_BITS = 14;
  static final int PLACES = 1 << INDEX_BITS;
  private static final int WAYS = 4;
  private static final int MAX_WEIGHT = 4096;

  /**
   * Cutting costs as much as this many lines, which bounds the cost of a table that is too small.
   */
  private static final int EVICTION_ODDS = 32;

  private final @Nullable Stencil[] stencils = new Stencil[PLACES];

  /** A hint, written by any thread. */
  private boolean used;

  static int home(int hash) {
    return (hash * 0x9E3779B9) >>> (Integer.SIZE - INDEX_BITS);
  }

  @Nullable Stencil find(Plan plan, int hash, Event event, @Nullable ContextPairs context) {
    int home = home(hash);
    int way = 0;
    do {
      Stencil stencil = stencils[home ^ way];
      if (stencil == null || stencil.fits(plan, hash, event, context)) {
        return stencil;
      }
    } while (++way < WAYS);
    return null;
  }

  /** Where a stencil with this hash may go, or -1 if it is not worth cutting one now. */
  int placeFor(int hash) {
    int home = home(hash);
    for (int way = 0; way < WAYS; way++) {
      if (stencils[home ^ way] == null) {
        return home ^ way;
      }
    }
    int draw = ThreadLocalRandom.current().nextInt(WAYS * EVICTION_ODDS);
    return draw < WAYS ? home ^ draw : -1;
  }

  /** Returns the stencil. */
  @Nullable Stencil keep(int place, @Nullable Stencil stencil) {
    if (stencil != null && stencil.weight() <= MAX_WEIGHT) {
      stencils[place] = stencil;
      used = true;
    }
    return stencil;
  }

  void clear() {
    if (used) {
      used = false;
      Arrays.fill(stencils, null);
    }
  }
}
