package dev.millrace.engine;

import java.util.List;
import org.apache.logging.log4j.core.LogEvent;
import org.jspecify.annotations.Nullable;

/** A place in Log4j's graph where events leave the calling thread for some of a ring's targets. */
public record Inlet(Intake intake, List<Lane> lanes) {
  /** An appender that is an inlet. */
  public interface Holder {
    /** Null until it has started. */
    @Nullable Inlet inlet();
  }

  /** Never throws. */
  public void send(LogEvent source) {
    Draft draft = new Draft(intake, source);
    try {
      for (Lane lane : lanes) {
        draft.add(lane);
      }
    } finally {
      // On a full stack even the handling of a failure can fail.
      draft.submit();
    }
  }
}
