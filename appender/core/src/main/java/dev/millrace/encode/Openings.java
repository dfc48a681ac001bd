package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.Site;
import org.jspecify.annotations.Nullable;

/**
 * How the lines that are already in a buffer begin. Up to its first value, a line is the same as
 * any other from that call, thread and millisecond. So in a flood one look finds the stencil, and
 * one copy makes most of the line. For one thread at a time.
 */
final class Openings {
  /** One line's beginning. Its stencil is null when it is not in use. */
  static final class Opening {
    private @Nullable Stencil stencil;
    private int start;
    private int length;
    private @Nullable Site site;
    private @Nullable String template;
    private @Nullable String thread;
    private int argumentCount;
    private long millis;

    /** Null unless the event's line opens like this. Equal objects that differ only cost a miss. */
    @SuppressWarnings("ReferenceEquality")
    @Nullable Stencil stencilFor(Plan plan, Event event, @Nullable ContextPairs context) {
      Stencil known = stencil;
      boolean same =
          template == event.template
              && millis == event.timeMillis
              && site == event.site
              && thread == event.thread
              && argumentCount == event.argumentCount
              && known != null
              && known.plan == plan
              && known.fitsSurroundings(event, context);
      return same ? known : null;
    }

    /** Copies it to the end of the buffer, with room for the rest. Returns where the copy ends. */
    int repeat(Stencil known, LineBuffer line) {
      byte[] out = line.reserve(length + known.room);
      System.arraycopy(out, start, out, line.size(), length);
      return line.size() + length;
    }

    /** The first line of a millisecond keeps its place, which bounds the cost of a crowd. */
    void offer(Stencil used, Event event, int lineStart, int end) {
      if (stencil == null || millis < event.timeMillis) {
        stencil = used;
        start = lineStart;
        length = end - lineStart;
        site = event.site;
        template = event.template;
        thread = event.thread;
        argumentCount = event.argumentCount;
        millis = event.timeMillis;
      }
    }

    private void forget() {
      stencil = null;
      site = null;
      template = null;
      thread = null;
    }
  }

  private static final int INDEX_BITS = 8;

  private final Opening[] openings = new Opening[1 << INDEX_BITS];

  Openings() {
    for (int i = 0; i < openings.length; i++) {
      openings[i] = new Opening();
    }
  }

  /** The place of the event's opening, which may hold another. */
  Opening placeOf(Event event) {
    int hash = event.site().hash + event.template().length() + 61 * event.thread().hashCode();
    return openings[(hash * 0x9E3779B9) >>> (Integer.SIZE - INDEX_BITS)];
  }

  void forget() {
    for (Opening opening : openings) {
      if (opening.stencil != null) {
        opening.forget();
      }
    }
  }
}
