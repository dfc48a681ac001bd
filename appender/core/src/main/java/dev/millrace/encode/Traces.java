package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.EventView;
import dev.millrace.capture.FrozenThrowable;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.Layout;
import org.apache.logging.log4j.core.layout.PatternLayout;

/** Whether a layout prints the same for a throwable as for a likeness of it, on any thread. */
final class Traces {
  /** The forms that look at the rendering thread's stack, and any with options. */
  private static final Pattern NOT_PLAIN =
      Pattern.compile("%[-.\\d]*(\\w+(Ex|Throwable)|(ex|throwable|exception)\\{)");

  /** Gives itself away to a layout that shows its class or lets it print itself. */
  private static final class Telltale extends Exception {
    private static final long serialVersionUID = 1L;

    @Override
    public void printStackTrace(PrintWriter out) {
      out.print("own");
    }
  }

  private Traces() {}

  static boolean suitLikeness(Layout<?> layout) {
    if (!(layout instanceof PatternLayout pattern)
        || NOT_PLAIN.matcher(pattern.getConversionPattern()).find()) {
      return false;
    }
    Throwable telltale = new Telltale();
    return Arrays.equals(
        line(layout, FrozenThrowable.of(telltale)),
        line(layout, FrozenThrowable.likenessOf(telltale)));
  }

  private static byte[] line(Layout<?> layout, FrozenThrowable thrown) {
    Event event = Probes.event(Level.ERROR, true);
    event.editExtras().thrown = thrown;
    return layout.toByteArray(new EventView(event));
  }
}
