package dev.millrace.encode;

import dev.millrace.capture.Event;
import dev.millrace.capture.EventView;
import dev.millrace.capture.Extras;
import dev.millrace.capture.Site;
import dev.millrace.capture.Target;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.Layout;

/** Made-up events on which stencils must agree with the real layout before they are trusted. */
final class Probes {
  static final List<Level> LEVELS = List.of(Level.ERROR, Level.INFO);

  private Probes() {}

  static Event event(Level level, boolean full) {
    Event event = new Event();
    event.site = new Site("org.example.probe.Sample", level, new Target[0]);
    event.timeMillis = 1_234_567_891_234L;
    event.thread = "probe";
    event.template = "a \"b\"";
    if (full) {
      event.context = Map.of("k", "v");
      Extras extras = event.editExtras();
      extras.location = new StackTraceElement("org.example.Caller", "call", "Caller.java", 7);
      extras.nanoOfMillisecond = 567_891;
    }
    return event;
  }

  static boolean agree(Plan plan, Layout<?> layout) {
    Stencils stencils = new Stencils(plan);
    for (Level level : LEVELS) {
      Event event = event(level, level.equals(Level.ERROR));
      LineBuffer line = new LineBuffer(256);
      if (stencils.put(event, line)
          && !Arrays.equals(line.toByteArray(), layout.toByteArray(new EventView(event)))) {
        return false;
      }
    }
    return true;
  }
}
