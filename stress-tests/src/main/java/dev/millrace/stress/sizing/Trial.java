package dev.millrace.stress.sizing;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.millrace.Millrace;
import dev.millrace.RingStats;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToLongFunction;
import org.HdrHistogram.Histogram;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.appender.AbstractOutputStreamAppender;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;

/** A JVM that replays the load against one size and policy, and leaves its outcome in a file. */
final class Trial {
  static final String OUTCOME = "outcome";
  static final int NOTHING_QUEUED = 3;

  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final int WARM_UP_LINES = 30_000;
  private static final int WARM_UP_DEPTH = 64;

  private final Load load;
  private final Logger log;
  private final String text;
  private final List<Object> writers = new ArrayList<>();

  /** Written by the main thread, while the writers are held. */
  private long heapAtPeak;

  private Trial(Load load) {
    this.load = load;
    this.log = LoggerFactory.getLogger(load.logger);
    this.text = "x".repeat(load.length);
    for (Appender appender :
        LoggerContext.getContext(false).getConfiguration().getAppenders().values()) {
      if (appender instanceof AbstractOutputStreamAppender<?> stream) {
        writers.add(stream.getManager());
      }
    }
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Trial trial = new Trial(CommandLine.populateCommand(new Load(), args));
    trial.warmUp();
    if (sum(RingStats::written) == 0) {
      System.exit(NOTHING_QUEUED);
    }
    Files.writeString(Path.of(OUTCOME), trial.measure().toLine());
  }

  private void warmUp() {
    Histogram discarded = new Histogram(3);
    for (int line = 1; line <= WARM_UP_LINES; line++) {
      call(line, discarded);
      if (line % WARM_UP_DEPTH == 0) {
        Millrace.flush(PATIENCE);
      }
    }
    Millrace.flush(PATIENCE);
  }

  private Outcome measure() throws InterruptedException {
    ToLongFunction<RingStats> refusals = ring -> ring.dropped() + ring.printed();
    ToLongFunction<RingStats> blocked = ring -> ring.blockedTime().toNanos();
    long refusedBefore = sum(refusals);
    long blockedBefore = sum(blocked);
    Histogram nanos = replay();
    Millrace.flush(PATIENCE);
    long refused = sum(refusals) - refusedBefore;
    long blockedNanos = sum(blocked) - blockedBefore;
    int peak = (int) max(RingStats::peakDepth);
    int recommended = (int) max(RingStats::recommendedBufferSize);
    whileHolding(writers, () -> fillAndWeigh(peak));
    return new Outcome(
        nanos.getTotalCount(),
        refused,
        blockedNanos / 1e6,
        nanos.getValueAtPercentile(99) / 1e3,
        nanos.getMaxValue() / 1e3,
        heapAtPeak / 1e6,
        peak,
        recommended);
  }

  private Histogram replay() throws InterruptedException {
    long start = System.nanoTime() + MILLISECONDS.toNanos(50);
    List<Thread> threads = new ArrayList<>();
    List<Histogram> parts = new ArrayList<>();
    for (int i = 0; i < load.threads; i++) {
      int index = i;
      Histogram part = new Histogram(3);
      parts.add(part);
      threads.add(new Thread(() -> logShare(index, start, part), "service-" + i));
    }
    threads.forEach(Thread::start);
    for (long burst = 0; load.pause > 0 && burst < load.millis(); burst += load.every) {
      long from = burst;
      // A moment early, so that the whole burst meets the pause.
      sleepUntil(start, from - 1);
      whileHolding(writers, () -> sleepUntil(start, from + load.pause));
    }
    Histogram all = new Histogram(3);
    for (int i = 0; i < load.threads; i++) {
      threads.get(i).join();
      all.add(parts.get(i));
    }
    return all;
  }

  /** A thread that was held up catches up, as a service with waiting requests would. */
  private void logShare(int index, long start, Histogram nanos) {
    long line = index;
    for (long millisecond = 0; millisecond < load.millis(); millisecond++) {
      sleepUntil(start, millisecond);
      for (long due = load.dueBy(millisecond); line < due; line += load.threads) {
        call(line, nanos);
      }
    }
  }

  private void call(long line, Histogram nanos) {
    // A string of its own for each line, as most real arguments are.
    String argument = new String(text.toCharArray());
    long before = System.nanoTime();
    log.info("{} {}", line, argument);
    nanos.recordValue(System.nanoTime() - before);
  }

  private void fillAndWeigh(int depth) {
    Thread filler =
        new Thread(
            () -> {
              Histogram discarded = new Histogram(3);
              for (int line = 0; line < depth; line++) {
                call(line, discarded);
              }
            });
    filler.start();
    // A ring that is unbuffered, or smaller than the deepest, makes the filler wait.
    while (filler.getState() == Thread.State.RUNNABLE || isCompressing()) {
      LockSupport.parkNanos(MILLISECONDS.toNanos(5));
    }
    System.gc();
    heapAtPeak = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  /** The JVM skips a requested collection while a rolled file is being compressed. */
  private static boolean isCompressing() {
    List<String> files = List.of(Objects.requireNonNull(new File(".").list()));
    return files.stream().anyMatch(file -> files.contains(file + ".gz"));
  }

  /** Log4j writes under its manager's lock, so holding that is a pause of the disk. */
  private static void whileHolding(List<Object> managers, Runnable work) {
    if (managers.isEmpty()) {
      work.run();
      return;
    }
    synchronized (managers.get(0)) {
      whileHolding(managers.subList(1, managers.size()), work);
    }
  }

  private static void sleepUntil(long start, long millisecond) {
    long end = start + MILLISECONDS.toNanos(millisecond);
    for (long left = end - System.nanoTime(); left > 0; left = end - System.nanoTime()) {
      LockSupport.parkNanos(left);
    }
  }

  private static long sum(ToLongFunction<RingStats> figure) {
    return Millrace.stats().stream().mapToLong(figure).sum();
  }

  private static long max(ToLongFunction<RingStats> figure) {
    return Millrace.stats().stream().mapToLong(figure).max().orElse(0);
  }
}
