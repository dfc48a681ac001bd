package dev.millrace.encode;

import dev.millrace.capture.Event;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes a line by copying a stencil's pieces and filling its holes. The position is passed along
 * rather than kept in the buffer, and short values go into room that was reserved for the whole
 * line.
 */
final class Filler {
  private Filler() {}

  /** Writes the line up to its first value. Returns where that ends, or -1. */
  static int open(Stencil stencil, Event event, LineBuffer line) {
    int at = stencil.first.write(line.reserve(stencil.room), line.size());
    for (Step step = stencil.first; step != stencil.body && step.next != null; step = step.next) {
      at = field(stencil, step, event, line, at);
      if (at < 0) {
        return -1;
      }
      at = step.next.write(line.array(), at);
    }
    return at;
  }

  /** Writes the rest. Returns false if a value turns out not to suit the stencil. */
  static boolean finish(
      Stencil stencil, Event event, @Nullable ContextPairs context, LineBuffer line, int at) {
    for (Step step = stencil.body; step.next != null; step = step.next) {
      int hole = step.hole;
      if (event.isNumber(hole)) {
        at = number(stencil, event.number(hole), line, at);
      } else if (hole < Hole.FIRST_CONTEXT_VALUE || hole == Hole.MESSAGE) {
        at = text(stencil, hole, event, line, at);
      } else if (context != null && hole < Hole.MESSAGE) {
        at = contextValue(stencil, context, hole - Hole.FIRST_CONTEXT_VALUE, line, at);
      } else {
        at = field(stencil, step, event, line, at);
      }
      if (at < 0) {
        return false;
      }
      at = step.next.write(line.array(), at);
    }
    line.truncate(at);
    return true;
  }

  private static int field(Stencil stencil, Step step, Event event, LineBuffer line, int at) {
    Field field = Objects.requireNonNull(step.field);
    Piece piece = field.remembered(event);
    if (piece != null) {
      return piece.write(line.array(), at);
    }
    line.truncate(at);
    return field.put(event, line) ? resume(stencil, line) : -1;
  }

  private static int number(Stencil stencil, long number, LineBuffer line, int at) {
    return number == Long.MIN_VALUE || stencil.maxTextLength < Digits.MAX_BYTES
        ? anyText(stencil, Long.toString(number), line, at)
        : Digits.write(number, line.array(), at);
  }

  private static int text(Stencil stencil, int hole, Event event, LineBuffer line, int at) {
    Object value = hole == Hole.MESSAGE ? event.formattedMessage() : event.argument(hole);
    if (value instanceof Integer || value instanceof Long) {
      return number(stencil, ((Number) value).longValue(), line, at);
    }
    String text = String.valueOf(value);
    int end = line.ascii.writeIfShort(text, line.array(), at);
    return isPlain(stencil, line, at, end) ? end : anyText(stencil, text, line, at);
  }

  private static int contextValue(
      Stencil stencil, ContextPairs context, int index, LineBuffer line, int at) {
    int end = context.writeIfShortAscii(index, line.array(), at);
    return isPlain(stencil, line, at, end) ? end : anyText(stencil, context.value(index), line, at);
  }

  /** Whether some text was copied, and JSON would have it neither escaped nor cut short. */
  private static boolean isPlain(Stencil stencil, LineBuffer line, int start, int end) {
    return end > start
        && (!stencil.plan.json()
            || (end - start <= stencil.maxTextLength
                && JsonEscaper.firstToEscape(line.array(), start, end) == end));
  }

  private static int anyText(Stencil stencil, String text, LineBuffer line, int at) {
    line.truncate(at);
    if (!line.encode(text, stencil.plan.charset())) {
      return -1;
    }
    int length = line.size() - at;
    if (stencil.plan.json()) {
      JsonEscaper.escapeFrom(at, line);
    }
    // The stencil was cut for text that is neither empty nor long enough to be cut short.
    boolean suits = (length > 0 || stencil.hasMessageText) && length <= stencil.maxTextLength;
    return suits ? resume(stencil, line) : -1;
  }

  /** A long value has used up the room that was reserved for the rest of the line. */
  private static int resume(Stencil stencil, LineBuffer line) {
    line.reserve(stencil.room);
    return line.size();
  }
}
