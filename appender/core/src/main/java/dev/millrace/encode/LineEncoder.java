package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.EventView;
import dev.millrace.capture.Needs;
import java.util.Set;
import org.apache.logging.log4j.core.Layout;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.StringLayout;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.layout.PatternLayout;
import org.jspecify.annotations.Nullable;

/**
 * The one way from an event to a layout's bytes, on whichever thread. It uses a {@link Stencil}
 * where one is exact, and the layout itself otherwise. Safe for any number of threads.
 */
public final class LineEncoder {
  static final String JSON_LAYOUT =
      "org.apache.logging.log4j.layout.template.json.JsonTemplateLayout";

  /** Charsets that extend ASCII and keep no state, so that a line can be encoded in pieces. */
  private static final Set<String> PIECEWISE_CHARSETS =
      Set.of("UTF-8", "US-ASCII", "ISO-8859-1", "ISO-8859-15", "windows-1252");

  private final Layout<?> layout;
  private final @Nullable Stencils stencils;
  private final @Nullable String whyOnCaller;

  /** Worked out at the first throwable, by any thread; all come to the same answer. */
  private @Nullable Boolean defersThrowables;

  private LineEncoder(Layout<?> layout, @Nullable Stencils stencils, @Nullable String whyOnCaller) {
    this.layout = layout;
    this.stencils = stencils;
    this.whyOnCaller = whyOnCaller;
  }

  public static LineEncoder of(Layout<?> layout, Configuration configuration) {
    try {
      return new LineEncoder(layout, new Stencils(plan(layout, configuration)), null);
    } catch (Unplannable reason) {
      return new LineEncoder(layout, null, reason.getMessage());
    } catch (RuntimeException surprise) {
      return new LineEncoder(layout, null, "its layout could not be analysed: " + surprise);
    }
  }

  private static Plan plan(Layout<?> layout, Configuration configuration) throws Unplannable {
    if (layout instanceof StringLayout text
        && !PIECEWISE_CHARSETS.contains(text.getCharset().name())) {
      throw new Unplannable("its charset is " + text.getCharset());
    }
    if (layout instanceof PatternLayout pattern) {
      return PatternPlanner.plan(pattern, configuration);
    }
    // By name, because the JSON layout's jar is optional.
    if (layout.getClass().getName().equals(JSON_LAYOUT)) {
      return JsonPlanner.plan(layout, configuration);
    }
    throw new Unplannable("its layout is " + layout.getClass().getName());
  }

  /** Why the layout must run on the calling thread, or null if it can run anywhere. */
  public @Nullable String whyOnCaller() {
    return whyOnCaller;
  }

  /** Whether a throwable's likeness will do. Ask only if the layout can run anywhere. */
  public boolean defersThrowables() {
    Boolean known = defersThrowables;
    if (known == null) {
      known = Traces.suitLikeness(layout);
      defersThrowables = known;
    }
    return known;
  }

  /** The {@link Needs} of a deferred event. */
  public int needs() {
    return stencils == null ? Needs.NOTHING : stencils.needs();
  }

  public void encode(Event event, LineBuffer out) {
    int start = out.size();
    if (stencils == null || !stencils.put(event, out)) {
      out.truncate(start);
      out.put(render(new EventView(event)));
    }
  }

  public byte[] render(Event event, LineBuffer scratch) {
    try {
      encode(event, scratch);
      return scratch.toByteArray();
    } finally {
      scratch.clear();
    }
  }

  public byte[] render(LogEvent event) {
    byte[] line = layout.toByteArray(event);
    return line == null ? new byte[0] : line;
  }

  /** Lets go of any text that users logged. */
  public static void forgetLoggedText() {
    Stencils.forgetTemplates();
  }
}
