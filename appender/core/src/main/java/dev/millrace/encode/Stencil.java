package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.Extras;
import dev.millrace.capture.Site;
import java.util.Objects;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.Marker;
import org.jspecify.annotations.Nullable;

/**
 * One kind of line, already in bytes, with holes for what changes from call to call. A general
 * stencil has a hole for the message; one cut for a template has holes for the arguments only.
 * Immutable.
 */
final class Stencil {
  private static final String[] NO_KEYS = {};
  private static final int STEP_WEIGHT = 40;

  final Plan plan;
  final Step first;

  /** The step whose piece ends the {@linkplain Openings opening}. */
  final Step body;

  /** The bytes that its pieces, and a short value in each hole, can take. */
  final int room;

  /** How long the text of one hole may be before the layout might cut the whole short. */
  final int maxTextLength;

  /** Whether the message has text of its own, so that an empty argument changes nothing else. */
  final boolean hasMessageText;

  private final int hash;
  private final String logger;
  private final Level level;
  private final @Nullable String template;
  private final int argumentCount;

  /** Whether it is for events with no marker, location or context. */
  private final boolean bare;

  private final @Nullable Marker marker;
  private final @Nullable StackTraceElement location;
  private final String[] contextKeys;
  private final long emptyContextValues;

  Stencil(Plan plan, Step first, Event event, @Nullable ContextPairs context, boolean general) {
    this.plan = plan;
    this.first = first;
    this.body = first.endOfOpening();
    this.hash = hash(event, context, general);
    this.logger = event.site().logger;
    this.level = event.site().level;
    this.template = general ? null : event.template();
    this.argumentCount = event.argumentCount;
    this.marker = event.extras().marker;
    this.location = event.extras().location;
    this.contextKeys = context == null ? NO_KEYS : context.keys();
    this.emptyContextValues = context == null ? 0 : context.emptyValues();
    this.bare = marker == null && location == null && contextKeys.length == 0;
    int templateLength = template == null ? 0 : template.length();
    this.hasMessageText = templateLength > 2 * argumentCount;
    // A charset that lacks a character may spend one byte on its two chars.
    this.maxTextLength =
        (plan.maxTextLength() - templateLength) / 2 / Math.max(1, general ? 1 : argumentCount);
    int bytes = 0;
    for (Step step = first; step != null; step = step.next) {
      bytes += step.length + (step.field != null ? Field.MAX_MEMO_BYTES : Ascii.ROOM);
    }
    this.room = bytes + Piece.OVERRUN;
  }

  static int hash(Event event, @Nullable ContextPairs context, boolean general) {
    int hash = event.site().hash + (general ? 0 : event.template().hashCode());
    if (context != null) {
      hash += context.hash();
    }
    if (event.hasExtras()) {
      Extras extras = event.extras();
      hash += Objects.hashCode(extras.marker);
      hash += extras.location == null ? 0 : extras.location.getLineNumber() * 961;
    }
    return hash;
  }

  boolean isGeneral() {
    return template == null;
  }

  /** Roughly the bytes that keeping it costs. */
  int weight() {
    int weight = logger.length();
    for (Step step = first; step != null; step = step.next) {
      weight += step.length + STEP_WEIGHT;
    }
    for (String key : contextKeys) {
      weight += key.length();
    }
    return weight;
  }

  @SuppressWarnings("ReferenceEquality") // Levels are interned.
  boolean fits(Plan eventPlan, int eventHash, Event event, @Nullable ContextPairs context) {
    Site site = event.site();
    return hash == eventHash
        && plan == eventPlan
        && level == site.level
        && logger.equals(site.logger)
        && (template == null
            || (argumentCount == event.argumentCount && template.equals(event.template)))
        && fitsSurroundings(event, context);
  }

  /** Whether it is for the event's marker, location and context. */
  boolean fitsSurroundings(Event event, @Nullable ContextPairs context) {
    return (context == null && !event.hasExtras()) ? bare : fitsRest(event.extras(), context);
  }

  private boolean fitsRest(Extras extras, @Nullable ContextPairs context) {
    return Objects.equals(marker, extras.marker)
        && Objects.equals(location, extras.location)
        && (context == null
            ? contextKeys.length == 0
            : context.hasKeys(contextKeys) && context.emptyValues() == emptyContextValues);
  }
}
