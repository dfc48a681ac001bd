package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.EventView;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Formats a deferred message straight to bytes. */
final class Messages {
  private Messages() {}

  /** Returns false as {@link LineBuffer#putText} does. */
  static boolean put(Event event, Charset charset, LineBuffer out) {
    int count = event.argumentCount;
    Template template = Template.cached(event.template(), count, charset);
    if (template == null) {
      return putUncached(event, charset, out);
    }
    byte[][] parts = template.parts;
    for (int i = 0; i < count; i++) {
      out.put(parts[i]);
      if (!putArgument(event, i, charset, out)) {
        return false;
      }
    }
    out.put(parts[count]);
    return true;
  }

  private static boolean putUncached(Event event, Charset charset, LineBuffer out) {
    String text = event.template();
    int count = event.argumentCount;
    int start = out.size();
    for (int i = 0, from = 0; i <= count; i++) {
      int to = Template.partEnd(text, from, i, count);
      if (to < 0) {
        out.truncate(start);
        return out.putText(new EventView(event).getMessage().getFormattedMessage(), charset);
      }
      if (!out.putText(text.substring(from, to), charset)
          || (i < count && !putArgument(event, i, charset, out))) {
        return false;
      }
      from = to + 2;
    }
    return true;
  }

  private static boolean putArgument(Event event, int index, Charset charset, LineBuffer out) {
    @Nullable Object argument = event.argument(index);
    if (argument == Event.NUMBER) {
      out.putNumber(event.number(index));
      return true;
    }
    return out.putText(argument instanceof String text ? text : String.valueOf(argument), charset);
  }
}
