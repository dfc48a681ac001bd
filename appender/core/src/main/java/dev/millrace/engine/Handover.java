package dev.millrace.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.apache.logging.log4j.core.LoggerContext;

/**
 * A reload may move a file to a ring of another name. The new ring then waits for the old
 * configuration to drain, or a thread's newer line could overtake its older one.
 */
final class Handover {
  private static final long POLL_NANOS = 200_000;

  private Handover() {}

  static void holdBehindPredecessors(Intake successor, List<Mill> running) {
    List<Intake> predecessors = new ArrayList<>();
    for (Mill mill : running) {
      for (Intake intake : mill.intakes) {
        if (mill.owner == successor.mill.owner && intake.configuration != successor.configuration) {
          predecessors.add(intake);
        }
      }
    }
    if (!predecessors.isEmpty() && successor.mill.owner instanceof LoggerContext context) {
      var unused = successor.mill.channel.afterQueued(() -> hold(successor, predecessors, context));
    }
  }

  private static void hold(Intake successor, List<Intake> predecessors, LoggerContext context) {
    Mill mill = successor.mill;
    long deadline = System.nanoTime() + mill.pulse.stallNanos();
    for (Intake old : predecessors) {
      while (old.mill.intakes.contains(old) && !successor.isRetired() && !Exit.hasBegun()) {
        // Events for a configuration that is not the current one show that no reload is coming.
        boolean noReload =
            mill.channel.ring().depth() > 0
                && context.getConfiguration() != successor.configuration;
        if (!old.isRetired() && (noReload || System.nanoTime() - deadline > 0)) {
          return;
        }
        mill.pulse.beat();
        LockSupport.parkNanos(POLL_NANOS);
      }
    }
  }
}
