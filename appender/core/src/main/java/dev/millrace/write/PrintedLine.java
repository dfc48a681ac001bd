package dev.millrace.write;

import dev.millrace.capture.Event;
import dev.millrace.capture.Target;
import dev.millrace.encode.LineBuffer;

/** An event's bytes for a standard stream. */
public final class PrintedLine {
  private PrintedLine() {}

  private static byte[] forTarget(Event event, int targetIndex) {
    byte[] rendered = event.rendered(targetIndex);
    if (rendered != null) {
      return rendered;
    }
    Target target = event.site().targets[targetIndex];
    return target instanceof StreamTarget stream
        ? stream.encoder().render(event, new LineBuffer(0))
        : ((AppenderTarget) target).render(event);
  }

  /** An event is printed once, as its console would show it, or else as its first target would. */
  public static byte[] of(Event event) {
    Target[] targets = event.site().targets;
    for (int i = 0; i < targets.length; i++) {
      if (targets[i] instanceof StreamTarget stream && stream.outlet().isConsole()) {
        return forTarget(event, i);
      }
    }
    return forTarget(event, 0);
  }
}
