package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.EventView;
import dev.millrace.capture.Extras;
import dev.millrace.capture.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.Marker;
import org.jspecify.annotations.Nullable;

/**
 * One kind of line, already in bytes, with holes for what changes from call to call. It is cut by
 * letting Log4j lay out an event whose changing parts are marks, so widths, abbreviations, colours
 * and JSON structure are Log4j's own work, done once. Immutable.
 */
final class Stencil {
  private static final String[] NO_KEYS = {};

  /** One more than there are holes. */
  final byte[][] pieces;

  final int[] holes;
  final int hash;

  private final String logger;
  private final Level level;
  private final @Nullable Marker marker;
  private final @Nullable StackTraceElement location;
  private final String[] contextKeys;
  private final long emptyContextValues;

  private Stencil(
      int hash, Event event, @Nullable ContextPairs context, byte[][] pieces, int[] holes) {
    this.hash = hash;
    this.pieces = pieces;
    this.holes = holes;
    this.logger = event.site().logger;
    this.level = event.site().level;
    this.marker = event.extras().marker;
    this.location = event.extras().location;
    this.contextKeys = context == null ? NO_KEYS : context.keys();
    this.emptyContextValues = context == null ? 0 : context.emptyValues();
  }

  /** Roughly the bytes that keeping it costs. */
  int weight() {
    int weight = logger.length();
    for (byte[] piece : pieces) {
      weight += piece.length;
    }
    for (String key : contextKeys) {
      weight += key.length();
    }
    return weight;
  }

  static int hash(Event event, @Nullable ContextPairs context) {
    int hash = event.site().hash + (context == null ? 0 : context.hash());
    if (event.hasExtras()) {
      Extras extras = event.extras();
      hash += Objects.hashCode(extras.marker);
      hash += extras.location == null ? 0 : extras.location.getLineNumber() * 961;
    }
    return hash;
  }

  @SuppressWarnings("ReferenceEquality") // Levels and markers are interned.
  boolean fits(Event event, @Nullable ContextPairs context) {
    Site site = event.site();
    Extras extras = event.extras();
    return level == site.level
        && logger.equals(site.logger)
        && marker == extras.marker
        && Objects.equals(location, extras.location)
        && (context == null
            ? contextKeys.length == 0
            : context.hasKeys(contextKeys) && context.emptyValues() == emptyContextValues);
  }

  /** Null if the event's own text could be taken for a mark, or cannot be encoded in pieces. */
  static @Nullable Stencil cut(Plan plan, int hash, Event event, @Nullable ContextPairs context) {
    Event marked = event.detach();
    marked.template = Hole.mark(Hole.MESSAGE);
    marked.argumentCount = 0;
    Extras extras = new Extras();
    extras.marker = event.extras().marker;
    extras.location = event.extras().location;
    marked.setExtras(extras);
    marked.context = context == null ? null : markedValues(context);
    Site site = event.site();
    List<Object> ownText = new ArrayList<>(List.of(site.logger, site.level));
    ownText.add(extras.marker);
    ownText.add(extras.location);
    ownText.addAll(marked.context == null ? List.of() : marked.context.keySet());
    if (ownText.toString().indexOf(Hole.LEAD) >= 0) {
      return null;
    }

    String text = plan.markedLayout().apply(new EventView(marked));
    List<byte[]> pieces = new ArrayList<>();
    List<Integer> holes = new ArrayList<>();
    LineBuffer piece = new LineBuffer(text.length());
    for (int from = 0; from <= text.length(); ) {
      int lead = text.indexOf(Hole.LEAD, from);
      int to = lead < 0 ? text.length() : lead;
      if (!piece.putText(text.substring(from, to), plan.charset())) {
        return null;
      }
      pieces.add(piece.toByteArray());
      piece.truncate(0);
      if (lead >= 0) {
        holes.add(Hole.at(text, lead));
      }
      from = to + 2;
    }
    int[] numbers = new int[holes.size()];
    Arrays.setAll(numbers, holes::get);
    return new Stencil(hash, event, context, pieces.toArray(new byte[0][]), numbers);
  }

  private static Map<String, String> markedValues(ContextPairs context) {
    Map<String, String> values = new HashMap<>();
    String[] keys = context.keys();
    for (int i = 0; i < keys.length; i++) {
      boolean empty = context.value(i).isEmpty();
      values.put(keys[i], empty ? "" : Hole.mark(Hole.FIRST_CONTEXT_VALUE + i));
    }
    return values;
  }
}
