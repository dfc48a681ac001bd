package dev.millrace.write;

import dev.millrace.capture.Event;
import dev.millrace.capture.EventView;
import dev.millrace.encode.LineBuffer;
import dev.millrace.encode.LineEncoder;
import dev.millrace.ring.Pulse;
import java.util.Arrays;
import java.util.function.Consumer;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.appender.OutputStreamManager;
import org.apache.logging.log4j.core.appender.rolling.RollingFileManager;
import org.jspecify.annotations.Nullable;

/**
 * Gathers lines for one of Log4j's managers and writes them in bulk. Appenders that share a manager
 * share its outlet, which keeps their lines in order. It belongs to the drain.
 */
public final class Outlet {
  /** With the line that passes it, this mostly stays within a megabyte. */
  static final int BATCH_BYTES = 896 * 1024;

  private static final int INITIAL_BYTES = 4096;
  private static final int CONSOLE_CHUNK = 64 * 1024;

  /** A pipe takes this much in one piece, so no other writer's line can land inside it. */
  private static final int ATOMIC_CHUNK = 4096;

  private static final long SLOW_WRITE_NANOS = 50_000_000;
  private static final long UNKNOWN = -1;

  private final OutputStreamManager manager;
  private final @Nullable Rollover rollover;
  private final boolean console;
  private final Pulse pulse;
  private final Failures failures;
  private final Consumer<Appender> onUse;

  private LineBuffer staged = new LineBuffer(INITIAL_BYTES);

  /** For each staged line, where it ends and which event of the batch it is. */
  private int[] ends = new int[64];

  private int[] events = new int[64];
  private int lines;

  private @Nullable StreamTarget lastTarget;
  private long fileLength = UNKNOWN;
  private boolean endsInMidLine;
  private boolean slow;

  /** Written at each configuration: whether the print policy may write to the same pipe. */
  private volatile boolean sharedWithPrints;

  Outlet(OutputStreamManager manager, Pulse pulse, Failures failures, Consumer<Appender> onUse) {
    this.onUse = onUse;
    this.manager = manager;
    this.rollover = manager instanceof RollingFileManager rolling ? new Rollover(rolling) : null;
    this.console = manager.getClass() == OutputStreamManager.class;
    this.pulse = pulse;
    this.failures = failures;
  }

  public OutputStreamManager manager() {
    return manager;
  }

  public void setSharedWithPrints(boolean shared) {
    sharedWithPrints = shared;
  }

  boolean isConsole() {
    return console;
  }

  boolean isEmpty() {
    return lines == 0;
  }

  /** Stages the event's line, and returns how many bytes are now staged. */
  int stage(Event event, int indexInBatch, StreamTarget target, byte @Nullable [] rendered) {
    if (lastTarget != target) {
      lastTarget = target;
    }
    if (rollover != null) {
      rollIfDue(rollover, event, target);
    }
    add(event, indexInBatch, target.encoder(), rendered);
    return staged.size();
  }

  /**
   * Stages events for as long as they only add a line to those that {@link #stage} has begun, and
   * returns how many. Anything else, a failure included, is left for that method.
   */
  int stageAlike(Event[] run, int from, int to, int firstIndex, StreamTarget target) {
    if (lines == 0 || lastTarget != target) {
      return 0;
    }
    LineEncoder encoder = target.encoder();
    int next = from;
    try {
      for (; next < to; next++) {
        Event event = run[next];
        if (!event.isOnlyALineFor(target)
            || event.weight >= BATCH_BYTES - staged.size()
            || (rollover != null && rollover.mayBeDue(staged.size(), event.timeMillis))) {
          break;
        }
        add(event, firstIndex + next - from, encoder, null);
      }
    } catch (Throwable failure) {
      // stage() tries that event again, and reports it if it fails there too.
    }
    return next - from;
  }

  private void add(Event event, int indexInBatch, LineEncoder encoder, byte @Nullable [] rendered) {
    if (lines == ends.length) {
      int[] moreEvents = Arrays.copyOf(events, 2 * lines);
      ends = Arrays.copyOf(ends, 2 * lines);
      events = moreEvents;
    }
    int start = staged.size();
    try {
      if (rendered != null) {
        staged.put(rendered);
      } else {
        encoder.encode(event, staged);
      }
    } catch (Throwable failure) {
      staged.truncate(start);
      throw failure;
    }
    ends[lines] = staged.size();
    events[lines++] = indexInBatch;
  }

  private void rollIfDue(Rollover limits, Event event, StreamTarget target) {
    if (lines == 0) {
      onUse.accept(target.appender());
      limits.readLimits();
    }
    if (limits.mayBeDue(staged.size(), event.timeMillis)) {
      write();
      fileLength = UNKNOWN;
      limits.check(new EventView(event));
      limits.readLimits();
    }
  }

  /** Writes what is staged. Lines that do not get out are recorded as failed. */
  void write() {
    StreamTarget target = lastTarget;
    if (lines == 0 || target == null) {
      return;
    }
    onUse.accept(target.appender());
    int next = 0;
    try {
      prepareFile();
      while (next < lines) {
        next = writeChunk(next);
      }
      failures.succeeded(target.appender());
    } catch (Throwable failure) {
      for (int line = firstLost(next); line < lines; line++) {
        failures.failed(events[line], target.appender(), failure);
      }
    } finally {
      lines = 0;
      staged.clear();
      if (staged.array().length > 2 * BATCH_BYTES) {
        shrink();
      }
    }
  }

  private void prepareFile() {
    if (endsInMidLine) {
      endLine(manager);
      endsInMidLine = false;
    }
    if (fileLength == UNKNOWN) {
      fileLength = LogFile.length(manager);
    }
  }

  /** Keeps the next line from running into one that an interrupted write left unfinished. */
  public static void endLine(OutputStreamManager manager) {
    if (LogFile.mayEndInMidLine(manager)) {
      send(manager, new byte[] {'\n'}, 0, 1);
    }
  }

  /** Writes whole lines from {@code first} on, and returns the first that is left. */
  private int writeChunk(int first) {
    int from = first == 0 ? 0 : ends[first - 1];
    int last = lines - 1;
    long began = 0;
    if (console) {
      // Small writes also let a slow reader be told from a stuck one.
      int limit = from + (slow || sharedWithPrints ? ATOMIC_CHUNK : CONSOLE_CHUNK);
      int found = Arrays.binarySearch(ends, first, lines, limit);
      last = Math.max(first, found >= 0 ? found : -found - 2);
      began = System.nanoTime();
    }
    send(manager, staged.array(), from, ends[last] - from);
    fileLength += ends[last] - from;
    if (console) {
      slow =
          (System.nanoTime() - began) * (slow ? CONSOLE_CHUNK / ATOMIC_CHUNK : 1)
              > SLOW_WRITE_NANOS;
      pulse.beat();
    }
    return last + 1;
  }

  private static void send(OutputStreamManager manager, byte[] bytes, int from, int length) {
    synchronized (manager) {
      manager.writeBytes(bytes, from, length);
      manager.flush();
    }
  }

  /** A disk that fills up takes the start of a write; the file's growth says how much. */
  private int firstLost(int firstOfChunk) {
    long taken = console || fileLength == UNKNOWN ? 0 : LogFile.length(manager) - fileLength;
    fileLength = UNKNOWN;
    endsInMidLine = !console;
    int line = firstOfChunk;
    // More growth than was sent means another writer, and then nothing is taken for granted.
    while (taken < staged.size() && ends[line] <= taken) {
      line++;
    }
    return line;
  }

  /** Gives back the memory of a large batch. */
  void shrink() {
    staged = new LineBuffer(INITIAL_BYTES);
  }
}
