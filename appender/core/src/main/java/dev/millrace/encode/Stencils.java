package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.Extras;
import dev.millrace.capture.Needs;
import dev.millrace.encode.Openings.Opening;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds or cuts the best stencil of one layout for an event. Safe for any number of threads. */
final class Stencils {
  private static final int MAX_TEMPLATE_LENGTH = 512;

  /** Shared by all layouts, so that they can be dropped together: they hold what users logged. */
  private static final StencilCache FOR_TEMPLATES = new StencilCache();

  private final Plan plan;
  private final boolean readsContext;
  private final StencilCache general = new StencilCache();

  Stencils(Plan plan) {
    this.plan = plan;
    this.readsContext = Needs.has(plan.needs(), Needs.CONTEXT);
  }

  static void forgetTemplates() {
    FOR_TEMPLATES.clear();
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
    ContextPairs pairs = context == null ? null : out.contextPairs();
    if (context != null && pairs != null && !pairs.load(context)) {
      return false;
    }
    Openings openings = out.openings();
    Opening opening = openings == null ? null : openings.placeOf(event);
    Stencil known = opening == null ? null : opening.stencilFor(plan, event, pairs);
    if (opening == null || known == null) {
      return putAfresh(event, pairs, out, opening);
    }
    return Filler.finish(known, event, pairs, out, opening.repeat(known, out));
  }

  private boolean putAfresh(
      Event event, @Nullable ContextPairs pairs, LineBuffer out, @Nullable Opening opening) {
    int start = out.size();
    Stencil stencil = find(event, pairs);
    int opened = stencil == null ? -1 : Filler.open(stencil, event, out);
    if (stencil == null || opened < 0 || !Filler.finish(stencil, event, pairs, out, opened)) {
      return false;
    }
    // Only now is the line sure to stay. A general stencil would keep a better one from being cut.
    if (opening != null && !stencil.isGeneral()) {
      opening.offer(stencil, event, start, opened);
    }
    return true;
  }

  /** Markers of one name are equal, whatever parents a stencil would show for them. */
  private boolean suitsStencils(Extras extras) {
    return extras.thrown == null
        && (extras.stack == null || !Needs.has(plan.needs(), Needs.STACK))
        && (extras.marker == null || !extras.marker.hasParents());
  }

  private @Nullable Stencil find(Event event, @Nullable ContextPairs context) {
    if (event.template().length() > MAX_TEMPLATE_LENGTH || !Sightings.isWorthALook(event)) {
      return findGeneral(event, context);
    }
    int hash = Stencil.hash(event, context, false);
    Stencil stencil = FOR_TEMPLATES.find(plan, hash, event, context);
    if (stencil == null) {
      return afterMiss(hash, event, context);
    }
    Sightings.found(event);
    return stencil;
  }

  private @Nullable Stencil afterMiss(int hash, Event event, @Nullable ContextPairs context) {
    boolean wanted =
        event.argumentCount <= Hole.MAX_ARGUMENTS && Sightings.isSeenAgain(hash, event.template());
    int place = wanted ? FOR_TEMPLATES.placeFor(hash) : -1;
    Stencil stencil =
        place < 0 ? null : FOR_TEMPLATES.keep(place, Cutter.cut(plan, event, context, false));
    return stencil != null ? stencil : findGeneral(event, context);
  }

  private @Nullable Stencil findGeneral(Event event, @Nullable ContextPairs context) {
    int hash = Stencil.hash(event, context, true);
    Stencil stencil = general.find(plan, hash, event, context);
    int place = stencil == null ? general.placeFor(hash) : -1;
    return place < 0 ? stencil : general.keep(place, Cutter.cut(plan, event, context, true));
  }
}
