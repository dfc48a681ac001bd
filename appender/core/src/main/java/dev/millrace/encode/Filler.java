package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.EventView;
import org.jspecify.annotations.Nullable;

/** Makes a line by copying a stencil's pieces and filling its holes. */
final class Filler {
  private Filler() {}

  /**
   * The position stays in a local while values are short, for which the stencil has reserved room.
   * Returns false if a value turns out not to suit the stencil.
   */
  static boolean fill(
      Stencil stencil, Event event, @Nullable ContextPairs context, LineBuffer line) {
    byte[] out = line.reserve(stencil.room);
    int at = line.size();
    for (Step step = stencil.first; ; step = step.next) {
      at = step.write(out, at);
      if (step.next == null) {
        line.truncate(at);
        return true;
      }
      int end =
          step.field != null
              ? remembered(step.field, event, out, at)
              : shortValue(stencil, step.hole, event, context, out, at);
      if (end < 0) {
        line.truncate(at);
        if (!anyValue(stencil, step, event, context, line)) {
          return false;
        }
        out = line.reserve(stencil.room);
        end = line.size();
      }
      at = end;
    }
  }

  /** Returns where the value ends, or -1 if it needs {@link #anyValue}. */
  private static int remembered(Field field, Event event, byte[] out, int at) {
    Piece piece = field.remembered(event);
    return piece == null ? -1 : piece.write(out, at);
  }

  /** Returns where the value ends, or -1 if it needs {@link #anyValue}. */
  private static int shortValue(
      Stencil stencil, int hole, Event event, @Nullable ContextPairs context, byte[] out, int at) {
    if (context != null && hole >= Hole.FIRST_CONTEXT_VALUE && hole < Hole.MESSAGE) {
      int index = hole - Hole.FIRST_CONTEXT_VALUE;
      return plainUpTo(context.writeIfShortAscii(index, out, at), stencil, out, at);
    }
    Object value = value(hole, event, context);
    if (value == Event.NUMBER) {
      long number = event.number(hole - Hole.FIRST_ARGUMENT);
      return number < 0 || stencil.maxTextLength < Digits.MAX_BYTES
          ? -1
          : Digits.write(number, out, at);
    }
    return value instanceof String text && !text.isEmpty()
        ? plainUpTo(LineBuffer.writeIfShortAscii(text, out, at), stencil, out, at)
        : -1;
  }

  /** Returns {@code end}, or -1 if JSON would have the text escaped or cut short. */
  private static int plainUpTo(int end, Stencil stencil, byte[] out, int start) {
    boolean asItIs =
        end < 0
            || !stencil.plan.json()
            || (end - start <= stencil.maxTextLength
                && JsonEscaper.firstToEscape(out, start, end) == end);
    return asItIs ? end : -1;
  }

  /** For the message, null unless it is the template to the letter. */
  private static @Nullable Object value(int hole, Event event, @Nullable ContextPairs context) {
    if (hole < Hole.FIRST_CONTEXT_VALUE) {
      return event.argument(hole - Hole.FIRST_ARGUMENT);
    }
    if (hole == Hole.MESSAGE || context == null) {
      return event.argumentCount == 0 ? event.template : null;
    }
    return context.value(hole - Hole.FIRST_CONTEXT_VALUE);
  }

  private static boolean anyValue(
      Stencil stencil, Step step, Event event, @Nullable ContextPairs context, LineBuffer line) {
    if (step.field != null) {
      return step.field.put(event, line);
    }
    int start = line.size();
    if (!line.putText(text(step.hole, event, context), stencil.plan.charset())) {
      return false;
    }
    int length = line.size() - start;
    if (stencil.plan.json()) {
      JsonEscaper.escapeFrom(start, line);
    }
    // The stencil was cut for text that is neither empty nor long enough to be cut short.
    return (length > 0 || stencil.hasMessageText) && length <= stencil.maxTextLength;
  }

  private static String text(int hole, Event event, @Nullable ContextPairs context) {
    Object value = value(hole, event, context);
    if (value == Event.NUMBER) {
      return Long.toString(event.number(hole - Hole.FIRST_ARGUMENT));
    }
    if (value == null && hole == Hole.MESSAGE) {
      return new EventView(event).getMessage().getFormattedMessage();
    }
    return String.valueOf(value);
  }
}
