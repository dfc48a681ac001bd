package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.EventView;
import dev.millrace.capture.Extras;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a stencil by letting Log4j lay out an event whose changing parts are marks. Widths,
 * abbreviations, colours, placeholders and JSON structure are thus Log4j's own work, done once.
 */
final class Cutter {
  private Cutter() {}

  /** Null if the event's own text could be taken for a mark, or cannot be encoded in pieces. */
  static @Nullable Stencil cut(
      Plan plan, Event event, @Nullable ContextPairs context, boolean general) {
    Event marked = marked(event, context, general);
    Extras extras = marked.extras();
    Object[] ownText = {
      event.site().logger,
      event.site().level,
      general ? null : event.template,
      extras.marker,
      extras.location,
      marked.context == null ? null : marked.context.keySet()
    };
    if (Arrays.toString(ownText).indexOf(Hole.LEAD) >= 0) {
      return null;
    }
    Step first = steps(plan, plan.markedLayout().apply(new EventView(marked)));
    return first == null ? null : new Stencil(plan, first, event, context, general);
  }

  private static Event marked(Event event, @Nullable ContextPairs context, boolean general) {
    Event marked = new Event();
    marked.site = event.site;
    marked.thread = event.thread;
    marked.template = general ? Hole.mark(Hole.MESSAGE) : event.template;
    Extras extras = marked.editExtras();
    extras.marker = event.extras().marker;
    extras.location = event.extras().location;
    Object[] arguments = new Object[Math.max(Event.INLINE_ARGUMENTS, event.argumentCount)];
    Arrays.setAll(arguments, Hole::mark);
    extras.arguments = arguments;
    marked.setArguments(
        general ? 0 : event.argumentCount, arguments[0], arguments[1], arguments[2]);
    if (context != null) {
      Map<String, String> values = new HashMap<>();
      String[] keys = context.keys();
      for (int i = 0; i < keys.length; i++) {
        boolean empty = context.value(i).isEmpty();
        values.put(keys[i], empty ? "" : Hole.mark(Hole.FIRST_CONTEXT_VALUE + i));
      }
      marked.context = values;
    }
    return marked;
  }

  /** Works backwards, as each step refers to the next. */
  private static @Nullable Step steps(Plan plan, String text) {
    LineBuffer piece = new LineBuffer(text.length());
    Step next = null;
    for (int end = text.length(); end >= 0; ) {
      int lead = text.lastIndexOf(Hole.LEAD, end - 1);
      piece.truncate(0);
      if (!piece.putText(text.substring(lead < 0 ? 0 : lead + 2, end), plan.charset())) {
        return null;
      }
      int hole = next == null ? -1 : Hole.at(text, end);
      Field field = hole >= Hole.FIRST_FIELD ? plan.fields().get(hole - Hole.FIRST_FIELD) : null;
      next = new Step(piece, hole, field, next);
      end = lead;
    }
    return next;
  }
}
