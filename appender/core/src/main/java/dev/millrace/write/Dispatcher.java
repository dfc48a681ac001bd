package dev.millrace.write;

import dev.millrace.capture.Event;
import dev.millrace.capture.Site;
import dev.millrace.capture.Target;
import dev.millrace.encode.LineEncoder;
import dev.millrace.ring.Books;
import dev.millrace.ring.ConsumerThread;
import dev.millrace.ring.Pulse;
import dev.millrace.ring.Report;
import dev.millrace.ring.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.appender.OutputStreamManager;
import org.apache.logging.log4j.core.util.ClockFactory;
import org.jspecify.annotations.Nullable;

/** Takes each drained event to its targets and enters it in the books. It belongs to the drain. */
public final class Dispatcher implements Writer<Event> {
  public static final long NO_APPEND = 0;

  private static final String NOTICE_LOGGER = "dev.millrace";
  private static final long NOTICE_INTERVAL_NANOS = 1_000_000_000;

  /** How many slow appends may keep staged lines, and their slots, waiting. */
  private static final int APPENDS_PER_BATCH = 32;

  /** How many events a recovery may write a second time. */
  private static final int JOURNALLED_PER_BATCH = 4096;

  /**
   * So few outlets keep their buffers through a lull, rather than grow them again at each burst.
   */
  private static final int KEPT_BUFFERS = 3;

  private final String ringName;
  private final Pulse pulse;
  private final Books books;
  private final DropLedger drops;
  private final Failures failures;
  private final List<Outlet> pending = new ArrayList<>();
  private final Set<Outlet> used = Collections.newSetFromMap(new WeakHashMap<>());
  private final JournalProgress journalled = new JournalProgress();

  private int events;
  private int echoes;
  private int appends;
  private long appendsEver;
  private @Nullable Outlet lastConsole;
  private boolean inEcho;
  private boolean inNotice;
  private boolean dropsDue;
  private long lastNotice = System.nanoTime() - NOTICE_INTERVAL_NANOS;

  /** Written by the drain, for the watchdog. */
  private volatile String currentWriter = "";

  /** Written by the drain. */
  private volatile long currentAppend = NO_APPEND;

  public Dispatcher(String ringName, Pulse pulse, Books books, DropLedger drops) {
    this.ringName = ringName;
    this.pulse = pulse;
    this.books = books;
    this.drops = drops;
    this.failures = new Failures(ringName);
  }

  public Outlet newOutlet(OutputStreamManager manager) {
    return new Outlet(manager, pulse, failures, this::nowWriting);
  }

  @Override
  public boolean accept(Event event) {
    Site site = event.site;
    if (site == null) {
      return false;
    }
    int index = events++;
    if (event.hasExtras()) {
      echoes += event.extras().echo ? 1 : 0;
      if (event.extras().failed) {
        failures.failed(index);
      }
    }
    boolean enough = false;
    if (event.journalPosition != 0) {
      journalled.upTo(((StreamTarget) site.targets[0]).journal(), event.journalPosition);
      enough = events >= JOURNALLED_PER_BATCH;
    }
    Target[] targets = site.targets;
    for (int i = 0; i < targets.length; i++) {
      enough |=
          targets[i] instanceof StreamTarget stream
              ? stage(event, index, stream, event.rendered(i))
              : append(event, index, (AppenderTarget) targets[i]);
    }
    return enough;
  }

  @Override
  public int acceptAlike(Event[] run, int from, int to) {
    Site site = from < to ? run[from].site : null;
    if (site == null || !(site.soleTarget instanceof StreamTarget target)) {
      return 0;
    }
    int taken = target.outlet().stageAlike(run, from, to, events, target);
    events += taken;
    return taken;
  }

  private boolean stage(Event event, int index, StreamTarget target, byte @Nullable [] rendered) {
    Outlet outlet = target.outlet();
    try {
      if (outlet.isConsole() && outlet != lastConsole) {
        // Stdout and stderr often end in one terminal or pipe, where their order shows.
        if (lastConsole != null) {
          lastConsole.write();
        }
        lastConsole = outlet;
      }
      if (outlet.isEmpty() && !pending.contains(outlet)) {
        pending.add(outlet);
      }
      return outlet.stage(event, index, target, rendered) >= Outlet.BATCH_BYTES;
    } catch (Throwable failure) {
      failures.failed(index, target.appender(), failure);
      return false;
    }
  }

  private boolean append(Event event, int index, AppenderTarget target) {
    if (target.passesEventsOn()) {
      // It may write to a file that has earlier lines staged.
      pending.forEach(Outlet::write);
    }
    nowWriting(target.appender());
    inEcho = event.extras().echo;
    currentAppend = ++appendsEver;
    pulse.inForeignCode(true);
    try {
      target.append(event);
      failures.succeeded(target.appender());
    } catch (Throwable failure) {
      failures.failed(index, target.appender(), failure);
    } finally {
      pulse.inForeignCode(false);
      currentAppend = NO_APPEND;
      inEcho = false;
      if (Thread.currentThread() instanceof ConsumerThread) {
        // A flag that one append leaves behind would fail the next.
        Thread.interrupted();
      }
    }
    return pending.isEmpty() || ++appends >= APPENDS_PER_BATCH;
  }

  private void nowWriting(Appender appender) {
    currentWriter = appender.getName();
  }

  @Override
  public void commit() {
    inEcho = echoes == events;
    int failed = writePending();
    inEcho = false;
    echoes = 0;
    books.written(events - failed);
    if (failed > 0) {
      books.failed(failed);
    }
    events = 0;
    journalled.release();
    if (dropsDue && System.nanoTime() - lastNotice >= NOTICE_INTERVAL_NANOS) {
      reportDrops();
    }
  }

  private int writePending() {
    for (int i = 0; i < pending.size(); i++) {
      pending.get(i).write();
      used.add(pending.get(i));
    }
    pending.clear();
    lastConsole = null;
    appends = 0;
    return failures.takeCount();
  }

  /** The drain has reached the place in the log where the unreported drops begin. */
  public void reachedDrops() {
    dropsDue = true;
    commit();
  }

  @Override
  public void settle() {
    reportDrops();
  }

  @Override
  public void forget() {
    LineEncoder.forgetLoggedText();
  }

  @Override
  public void rest() {
    if (used.size() > KEPT_BUFFERS) {
      used.forEach(Outlet::shrink);
      used.clear();
    }
  }

  private void reportDrops() {
    dropsDue = false;
    DropLedger.Summary summary = drops.take(ringName);
    if (summary != null) {
      lastNotice = System.nanoTime();
      notice(summary.message(), summary.targets().toArray(new Target[0]));
    }
  }

  /**
   * Writes a line of Millrace's own. It passes no filter, takes no slot and is not in the books.
   * Call it between batches.
   */
  private void notice(String message, Target[] targets) {
    Event notice = new Event();
    notice.site = new Site(NOTICE_LOGGER, Level.WARN, targets);
    notice.timeMillis = ClockFactory.getClock().currentTimeMillis();
    notice.thread = Thread.currentThread().getName();
    notice.template = message;
    inNotice = true;
    accept(notice);
    events = 0;
    if (writePending() > 0) {
      Report.soon(message);
    }
    inNotice = false;
  }

  /** Tells apart the calls of an {@link AppenderTarget}; {@link #NO_APPEND} between them. */
  public long currentAppend() {
    return currentAppend;
  }

  /** Whether a writer is being given nothing but what a writer logged. */
  public boolean isInEcho() {
    return inEcho;
  }

  public boolean isInNotice() {
    return inNotice;
  }

  public String currentWriter() {
    return currentWriter;
  }

  public boolean isFailing() {
    return failures.isFailing();
  }
}
