package dev.millrace.engine;

import dev.millrace.capture.Event;
import dev.millrace.config.Overflow;
import dev.millrace.config.PrintTo;
import dev.millrace.config.Rule;
import dev.millrace.config.Settings;
import dev.millrace.ring.Channel;
import dev.millrace.ring.Headroom;
import dev.millrace.ring.Printer;
import dev.millrace.ring.Report;
import dev.millrace.ring.Room;
import dev.millrace.write.PrintedLine;
import java.util.List;
import java.util.function.Predicate;
import org.apache.logging.log4j.Level;
import org.jspecify.annotations.Nullable;

/** What a call does with its event: queue it, and when the ring is full, block, drop or print. */
final class Admission {
  private final Mill mill;
  private final List<Rule> rules;
  private final @Nullable Journaling journaling;
  private final Runnable reachedDrops;

  /** Not with a third-party appender, which could keep the caller or react to its interrupt. */
  private final boolean callersMayWrite;

  Admission(Mill mill, List<Rule> rules, @Nullable Journaling journaling, boolean callersMayWrite) {
    this.callersMayWrite = callersMayWrite;
    this.mill = mill;
    this.rules = rules;
    this.journaling = journaling;
    this.reachedDrops = mill.dispatcher::reachedDrops;
  }

  boolean needsOnlyASlot() {
    return journaling == null && mill.settings().bufferSize() > 0 && !Exit.hasBegun();
  }

  @Nullable Journaling journaling() {
    return journaling;
  }

  /** A {@code late} call came after retirement: its appenders stop as soon as it returns. */
  void submit(Event event, boolean late) {
    if (mill.pulse.isDrainer()) {
      submitEcho(event);
      return;
    }
    Settings settings = mill.settings();
    Journaling journal = late ? null : journaling;
    Predicate<Room> offer =
        room -> journal != null ? journal.tryOffer(event, room) : tryOffer(event, room);
    long earlierAppend = mill.writeThrough.earlierAppend();
    long waited = 0;
    if (!offer.test(Room.ORDINARY)) {
      long began = System.nanoTime();
      if (!overflow(event, offer, policyFor(event, settings))) {
        return;
      }
      waited = System.nanoTime() - began;
    }
    boolean unbuffered =
        settings.bufferSize() == 0 || (journaling != null && event.journalPosition == 0);
    boolean lastChance = late || Exit.hasBegun() || mill.channel.isClosed();
    if (lastChance || unbuffered || event.site().level.intLevel() <= settings.flushLevel()) {
      Rule policy = policyFor(event, settings);
      // Waiting is all that saves a last line; only a promise to a thread outranks that.
      boolean blocks =
          policy.overflow() == Overflow.BLOCK || (lastChance && policy.thread() == null);
      long patience = blocks ? Channel.FOREVER : policy.maxWait().toNanos() - waited;
      mill.writeThrough.await(
          earlierAppend, waited, patience, blocks && unbuffered && callersMayWrite);
    }
  }

  private boolean tryOffer(Event event, Room room) {
    return mill.channel.ring().tryOffer(event, room, admitted -> {});
  }

  private Rule policyFor(Event event, Settings settings) {
    for (Rule rule : rules) {
      if (rule.matches(event.site().level.intLevel(), event.site().logger, event.thread())) {
        return rule;
      }
    }
    return new Rule(Integer.MAX_VALUE, null, null, settings.overflow(), settings.maxWait());
  }

  /** Returns whether the event was queued after all. */
  private boolean overflow(Event event, Predicate<Room> offer, Rule policy) {
    if (!mill.channel.ring().isLight(event.weight)) {
      mill.bursts.refusedHeavyEvent();
    }
    mill.bursts.overflowed();
    boolean blocks = policy.overflow() == Overflow.BLOCK;
    boolean mayLose = !blocks || mill.settings().overflow() != Overflow.BLOCK;
    boolean important = event.site().level.isMoreSpecificThan(Level.WARN);
    Room room = mayLose && important ? Room.RESERVE : Room.ORDINARY;
    long maxWait = blocks ? Channel.FOREVER : policy.maxWait().toNanos();
    boolean starved = !Headroom.isLeft();
    // With too little stack to wait, a caller that must not lose its line borrows room instead.
    if (offer.test(starved && blocks ? Room.LOAN : room)) {
      return true;
    }
    if (starved) {
      mill.books.starvedOne();
      return false;
    }
    if (maxWait > 0 && mill.channel.awaitRoom(offer, room, event.weight, maxWait)) {
      return true;
    }
    // A blocked call ends up here only when its writer is given up on; stderr is all that is left.
    if (policy.overflow() == Overflow.DROP) {
      drop(event);
    } else {
      print(event);
    }
    return false;
  }

  void print(Event event) {
    Printer printer = mill.settings().printTo() == PrintTo.STDOUT ? Printer.STDOUT : Printer.STDERR;
    byte[] line;
    try {
      line = PrintedLine.of(event);
    } catch (Throwable failure) {
      mill.books.failed(1);
      Report.occasionally(mill + " could not lay out a line: " + failure);
      return;
    }
    if (event.extras().failed) {
      mill.books.failed(1);
    } else if (printer.print(line, mill.pulse.stallNanos())) {
      mill.books.printedOne();
    } else {
      drop(event);
    }
  }

  private void drop(Event event) {
    mill.books.droppedOne(event.site().level.name());
    if (mill.drops.add(event)) {
      var unused = mill.channel.afterQueued(reachedDrops);
    }
  }

  /**
   * An appender logged while the drain was calling it, so it cannot wait for room. What it logs
   * about such a line in turn is dropped, or an appender that always logs would never finish.
   */
  private void submitEcho(Event event) {
    event.editExtras().echo = true;
    if (mill.dispatcher.isInNotice()) {
      // Reporting this one would bring on another notice, and so on for ever.
      mill.books.droppedOne(event.site().level.name());
    } else if (mill.dispatcher.isInEcho() || !tryOffer(event, Room.LOAN)) {
      drop(event);
    }
  }

  void close() {
    if (journaling != null) {
      journaling.release();
    }
  }
}
