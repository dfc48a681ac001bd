package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.Extras;
import dev.millrace.capture.Needs;
import java.nio.charset.Charset;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes lines from one layout's stencils. Threads share the bounded cache without locks: stencils
 * are immutable, and a lost one is cut again.
 */
final class Stencils {
  private static final int INDEX_BITS = 14;
  private static final int WAYS = 4;
  private static final int MAX_KEPT_BYTES = 2048;

  private final Plan plan;
  private final Field[] fields;
  private final Charset charset;
  private final boolean readsContext;
  private final boolean json;
  private final @Nullable Stencil[] cache = new Stencil[1 << INDEX_BITS];

  Stencils(Plan plan) {
    this.plan = plan;
    this.fields = plan.fields().toArray(new Field[0]);
    this.charset = plan.charset();
    this.readsContext = Needs.has(plan.needs(), Needs.CONTEXT);
    this.json = plan.json();
  }

  int needs() {
    return plan.needs();
  }

  /** Returns false, perhaps after appending something, for an event that no stencil can serve. */
  boolean put(Event event, LineBuffer out) {
    if (event.hasExtras() && !suitsStencils(event.extras())) {
      return false;
    }
    Map<String, ?> context = readsContext ? event.context : null;
    if (context == null) {
      return fill(event, null, out);
    }
    ContextPairs pairs = out.contextPairs();
    boolean filled = pairs.load(context) && fill(event, pairs, out);
    pairs.forget();
    return filled;
  }

  /** A marker's parents can change under a stencil that shows them. */
  private boolean suitsStencils(Extras extras) {
    return (extras.stack == null || !Needs.has(plan.needs(), Needs.STACK))
        && (extras.marker == null || !extras.marker.hasParents());
  }

  private boolean fill(Event event, @Nullable ContextPairs context, LineBuffer out) {
    Stencil stencil = find(event, context);
    if (stencil == null) {
      return false;
    }
    byte[][] pieces = stencil.pieces;
    int[] holes = stencil.holes;
    for (int i = 0; i < holes.length; i++) {
      out.put(pieces[i]);
      int hole = holes[i];
      int start = out.size();
      if (hole >= Hole.FIRST_FIELD) {
        Field field = fields[hole - Hole.FIRST_FIELD];
        if (!field.put(event, out) || (field.wrapped && out.size() == start)) {
          return false;
        }
      } else if (!putUserText(hole, event, context, out) || !finishUserText(start, out)) {
        return false;
      }
    }
    out.put(pieces[holes.length]);
    return true;
  }

  private boolean putUserText(
      int hole, Event event, @Nullable ContextPairs context, LineBuffer out) {
    return (hole == Hole.MESSAGE || context == null)
        ? Messages.put(event, charset, out)
        : out.putText(context.value(hole - Hole.FIRST_CONTEXT_VALUE), charset);
  }

  /** The stencil was cut for text that is neither empty nor long enough to be cut short. */
  private boolean finishUserText(int start, LineBuffer out) {
    int length = out.size() - start;
    if (json) {
      JsonEscaper.escapeFrom(start, out);
      // A charset that lacks a character may spend one byte on its two chars.
      return length > 0 && length <= plan.maxTextLength() / 2;
    }
    return length > 0;
  }

  private @Nullable Stencil find(Event event, @Nullable ContextPairs context) {
    int hash = Stencil.hash(event, context);
    int home = (hash * 0x9E3779B9) >>> (Integer.SIZE - INDEX_BITS);
    int free = home;
    for (int way = 0; way < WAYS; way++) {
      Stencil stencil = cache[home ^ way];
      if (stencil == null) {
        free = home ^ way;
        break;
      }
      if (stencil.hash == hash && stencil.fits(event, context)) {
        return stencil;
      }
    }
    return cutAndKeep(free, hash, event, context);
  }

  private @Nullable Stencil cutAndKeep(
      int index, int hash, Event event, @Nullable ContextPairs context) {
    Stencil stencil = Stencil.cut(plan, hash, event, context);
    if (stencil != null && stencil.weight() <= MAX_KEPT_BYTES) {
      cache[index] = stencil;
    }
    return stencil;
  }
}
