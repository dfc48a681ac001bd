package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.EventView;
import java.nio.charset.Charset;
import java.util.function.BiConsumer;
import org.apache.logging.log4j.core.LogEvent;
import org.jspecify.annotations.Nullable;

/**
 * A part of a line that Log4j's own converter makes, remembered for as long as its input stays the
 * same. Threads share the memory without locks: entries are immutable, and a lost one is made
 * again.
 */
final class Field {
  /** What the text depends on. */
  enum Scope {
    MILLISECOND,
    THREAD_NAME,
    EVENT
  }

  private static final class Memo extends Piece {
    final long millis;
    final String thread;

    Memo(Event event, LineBuffer from, int start) {
      super(from, start);
      this.millis = event.timeMillis;
      this.thread = event.thread();
    }
  }

  static final int MAX_MEMO_BYTES = 128;

  private static final int MEMOS = 256;

  /** Whether a wrapper around the field would print differently if it were empty. */
  private final boolean wrapped;

  private final Scope scope;
  private final BiConsumer<LogEvent, StringBuilder> converter;
  private final Charset charset;
  private final @Nullable Memo[] memos = new Memo[MEMOS];

  Field(
      Scope scope,
      BiConsumer<LogEvent, StringBuilder> converter,
      Charset charset,
      boolean wrapped) {
    this.scope = scope;
    this.converter = converter;
    this.charset = charset;
    this.wrapped = wrapped;
  }

  /** Whether a time converter shows anything finer than a millisecond. */
  static boolean showsNanos(BiConsumer<LogEvent, StringBuilder> converter) {
    Event event = Probes.event(Probes.LEVELS.get(0), true);
    StringBuilder early = new StringBuilder();
    StringBuilder late = new StringBuilder();
    event.editExtras().nanoOfMillisecond = 0;
    converter.accept(new EventView(event), early);
    event.editExtras().nanoOfMillisecond = 999_999;
    converter.accept(new EventView(event), late);
    return early.compareTo(late) != 0;
  }

  boolean isRemembered() {
    return scope != Scope.EVENT;
  }

  /** The text, if it is known and short. */
  @SuppressWarnings("ReferenceEquality") // A thread's name is the same object until it is changed.
  @Nullable Piece remembered(Event event) {
    Memo memo = memos[index(event)];
    boolean timed = scope == Scope.MILLISECOND;
    return memo != null && (timed ? memo.millis == event.timeMillis : memo.thread == event.thread)
        ? memo
        : null;
  }

  private int index(Event event) {
    return (scope == Scope.MILLISECOND ? (int) event.timeMillis : event.thread().hashCode())
        & (MEMOS - 1);
  }

  /** Returns false if the text does not suit a stencil. */
  boolean put(Event event, LineBuffer out) {
    int start = out.size();
    if (!convert(event, out) || (wrapped && out.size() == start)) {
      return false;
    }
    if (isRemembered() && out.size() - start <= MAX_MEMO_BYTES) {
      memos[index(event)] = new Memo(event, out, start);
    }
    return true;
  }

  private boolean convert(Event event, LineBuffer out) {
    StringBuilder text = out.scratchText();
    converter.accept(new EventView(event), text);
    return out.putText(text.toString(), charset);
  }
}
