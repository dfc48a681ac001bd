package dev.millrace.engine;

import dev.millrace.capture.Event;
import dev.millrace.capture.Extras;
import dev.millrace.capture.Target;
import dev.millrace.config.Settings;
import dev.millrace.journal.Journal;
import dev.millrace.journal.JournalUnavailableException;
import dev.millrace.ring.Report;
import dev.millrace.ring.Room;
import dev.millrace.write.Lines;
import dev.millrace.write.StreamTarget;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Puts each event's lines in the crash journal as it enters the ring. One lock covers both, so the
 * journal is in the ring's order, and the drain can release it up to the last event written.
 */
final class Journaling {
  private final Mill mill;
  private final Path folder;

  /** Null if it could not be opened. */
  private final @Nullable Journal journal;

  private final Set<String> explained = ConcurrentHashMap.newKeySet();

  /** Guarded by this. The configurations that share the journal across a reload. */
  private int users;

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

  private synchronized boolean tryShare() {
    return journal != null && users > 0 && ++users > 0;
  }

  private static @Nullable Journal tryOpen(Mill mill, Path folder, long size) {
    try {
      return Journal.open(folder, mill.name, size, Report::now);
    } catch (JournalUnavailableException e) {
      Report.now(e.getMessage() + " Until then, each call to " + mill + " waits for its line.");
      return null;
    }
  }

  /** The way to queue this event. Null if it cannot be journalled, so its caller must wait. */
  @Nullable Predicate<Room> offerFor(Event event) {
    Journal store = journal;
    if (store == null) {
      return null;
    }
    Target[] targets = event.site().targets;
    byte[][] names = new byte[targets.length][];
    byte[][] lines = new byte[targets.length][];
    for (int i = 0; i < targets.length; i++) {
      if (!(targets[i] instanceof StreamTarget stream)) {
        explain("appender '" + targets[i].appender().getName() + "' takes events, not bytes");
        return null;
      }
      names[i] = stream.nameBytes();
      lines[i] = Lines.of(event, i);
    }
    if (!store.couldHold(names, lines)) {
      explain("a line is larger than the journal (see journalSize)");
      return null;
    }
    Extras extras = event.editExtras();
    extras.rendered = lines;
    extras.journal = store;
    return room -> tryOffer(store, event, names, lines, room);
  }

  private synchronized boolean tryOffer(
      Journal store, Event event, byte[][] names, byte[][] lines, Room room) {
    // Only a call that outlasted a stalled writer finds the journal closed.
    boolean open = users > 0;
    if (open && !store.hasRoomFor(names, lines)) {
      mill.channel.hurry();
      return false;
    }
    return mill.channel
        .ring()
        .tryOffer(
            event,
            room,
            admitted ->
                admitted.editExtras().journalPosition = open ? store.append(names, lines) : 0);
  }

  private void explain(String reason) {
    if (explained.add(reason)) {
      Report.soon(mill + ": " + reason + ", so such calls wait until their line is written.");
    }
  }

  synchronized void release() {
    if (--users == 0 && journal != null) {
      journal.close();
    }
  }
}
