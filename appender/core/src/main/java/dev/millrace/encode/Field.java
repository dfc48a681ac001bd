package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.EventView;
import java.nio.charset.Charset;
import java.util.Arrays;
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

  @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
  private record Memo(long millis, @Nullable String thread, byte[] bytes) {}

  private static final int THREAD_MEMOS = 256;
  private static final int MAX_THREAD_NAME = 256;

  /** Whether a wrapper around the field would print differently if it were empty. */
  final boolean wrapped;

  private final Scope scope;
  private final BiConsumer<LogEvent, StringBuilder> converter;
  private final Charset charset;
  private final @Nullable Memo[] memos;

  Field(
      Scope scope,
      BiConsumer<LogEvent, StringBuilder> converter,
      Charset charset,
      boolean wrapped) {
    this.scope = scope;
    this.converter = converter;
    this.charset = charset;
    this.wrapped = wrapped;
    this.memos = new Memo[scope == Scope.THREAD_NAME ? THREAD_MEMOS : 1];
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

  /** Returns false as {@link LineBuffer#putText} does. */
  boolean put(Event event, LineBuffer out) {
    if (scope == Scope.EVENT) {
      return convert(event, out);
    }
    boolean timed = scope == Scope.MILLISECOND;
    String thread = event.thread();
    int index = timed ? 0 : thread.hashCode() & (THREAD_MEMOS - 1);
    Memo memo = memos[index];
    if (memo != null && (timed ? memo.millis == event.timeMillis : thread.equals(memo.thread))) {
      out.put(memo.bytes);
      return true;
    }
    return remember(event, index, out);
  }

  private boolean remember(Event event, int index, LineBuffer out) {
    int start = out.size();
    if (!convert(event, out)) {
      return false;
    }
    if (event.thread().length() <= MAX_THREAD_NAME) {
      byte[] bytes = Arrays.copyOfRange(out.array(), start, out.size());
      memos[index] = new Memo(event.timeMillis, event.thread, bytes);
    }
    return true;
  }

  private boolean convert(Event event, LineBuffer out) {
    StringBuilder text = out.scratchText();
    converter.accept(new EventView(event), text);
    return out.putText(text.toString(), charset);
  }
}
