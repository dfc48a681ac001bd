package dev.millrace.engine;

import dev.millrace.capture.Event;
import dev.millrace.capture.Target;
import dev.millrace.config.Settings;
import dev.millrace.encode.LineBuffer;
import dev.millrace.journal.Journal;
import dev.millrace.journal.JournalUnavailableException;
import dev.millrace.ring.Headroom;
import dev.millrace.ring.Report;
import dev.millrace.ring.Ring;
import dev.millrace.ring.Room;
import dev.millrace.ring.SpinLock;
import dev.millrace.write.StreamTarget;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Puts each event's lines in the crash journal as it enters the ring. One lock covers both, so the
 * journal is in the ring's order, and the drain can release it up to the last event written.
 */
final class Journaling {
  private static final int MAX_SCRATCH_BYTES = 64 * 1024;

  private final SpinLock lock = new SpinLock();
  private final Mill mill;
  private final Path folder;

  /** Null if it could not be opened. */
  private final @Nullable Journal journal;

  private final Set<String> explained = ConcurrentHashMap.newKeySet();

  /** Guarded by the lock. The configurations that share the journal across a reload. */
  private int users;

  // Guarded by the lock, and reused from call to call.
  private LineBuffer scratch = new LineBuffer(0);
  private byte[][] names = {};
  private long renderedMillis;

  private Journaling(Mill mill, Path folder, @Nullable Journal journal) {
    this.mill = mill;
    this.folder = folder;
    this.journal = journal;
  }

  /** Also writes out what an earlier run left for these targets. Null if there is no journal. */
  static @Nullable Journaling open(Mill mill, Settings settings, Map<String, Target> targets) {
    Path folder = settings.journal();
    if (folder == null) {
      return null;
    }
    Journaling journaling = inUse(mill, folder);
    if (journaling == null) {
      journaling = new Journaling(mill, folder, tryOpen(mill, folder, settings.journalSize()));
      journaling.users = 1;
    }
    for (Target target : targets.values()) {
      if (target instanceof StreamTarget stream) {
        stream.setJournal(journaling.journal);
      }
    }
    long recovered =
        journaling.journal == null ? 0 : journaling.journal.replay(new Replay(targets));
    if (recovered > 0) {
      Report.now(mill + " recovered " + recovered + " lines from its journal in " + folder + ".");
    }
    return journaling;
  }

  private static @Nullable Journaling inUse(Mill mill, Path folder) {
    for (Intake intake : mill.intakes) {
      Journaling other = intake.admission().journaling();
      if (other != null && other.folder.equals(folder) && other.tryShare()) {
        return other;
      }
    }
    return null;
  }

  private boolean tryShare() {
    Thread outer = lock.lock();
    try {
      return journal != null && users > 0 && ++users > 0;
    } finally {
      lock.holder = outer;
    }
  }

  private static @Nullable Journal tryOpen(Mill mill, Path folder, long size) {
    try {
      return Journal.open(folder, mill.name, size, Report::now);
    } catch (JournalUnavailableException e) {
      Report.now(e.getMessage() + " Until then, each call to " + mill + " waits for its line.");
      return null;
    }
  }

  /**
   * Queues the event if both the ring and the journal have room. One that cannot be journalled is
   * queued with no {@link Event#journalPosition}, and its caller must wait for it.
   */
  boolean tryOffer(Event event, Room room) {
    Thread outer = lock.lock();
    try {
      Ring<Event> ring = mill.channel.ring();
      // Only a call that outlasted a stalled writer finds the journal closed.
      Journal store = users == 0 ? null : journal;
      byte[][] lines = store == null ? null : render(event, store);
      if (store == null || lines == null) {
        return ring.tryOffer(event, room, admitted -> {});
      }
      if (!store.hasRoomFor(names, lines)) {
        mill.channel.hurry();
        return false;
      }
      return ring.tryOffer(
          event, room, admitted -> admitted.journalPosition = store.append(names, lines));
    } finally {
      lock.holder = outer;
    }
  }

  /**
   * Whatever needs the calling thread has been laid out already, so no foreign code runs under the
   * lock. The drain makes the same bytes again, which is cheaper than passing them between cores.
   */
  private byte @Nullable [][] render(Event event, Journal store) {
    if (event.timeMillis != renderedMillis) {
      // Log4j's date cache is due for an update. If that overflows, the instant has no text.
      if (!Headroom.isLeft()) {
        return null;
      }
      renderedMillis = event.timeMillis;
    }
    Target[] targets = event.site().targets;
    if (names.length != targets.length) {
      names = new byte[targets.length][];
    }
    byte[][] lines = new byte[targets.length][];
    for (int i = 0; i < targets.length; i++) {
      if (!(targets[i] instanceof StreamTarget stream)) {
        explain("appender '" + targets[i].appender().getName() + "' takes events, not bytes");
        return null;
      }
      if (names[i] != stream.nameBytes()) {
        names[i] = stream.nameBytes();
      }
      byte[] rendered = event.rendered(i);
      lines[i] = rendered != null ? rendered : stream.encoder().render(event, scratch);
    }
    if (scratch.array().length > MAX_SCRATCH_BYTES) {
      scratch = new LineBuffer(0);
    }
    if (!store.couldHold(names, lines)) {
      explain("a line is larger than the journal (see journalSize)");
      return null;
    }
    return lines;
  }

  private void explain(String reason) {
    if (explained.add(reason)) {
      Report.soon(mill + ": " + reason + ", so such calls wait until their line is written.");
    }
  }

  void release() {
    Thread outer = lock.lock();
    try {
      if (--users == 0 && journal != null) {
        journal.close();
      }
    } finally {
      lock.holder = outer;
    }
  }
}
