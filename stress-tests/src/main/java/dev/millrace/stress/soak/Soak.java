package dev.millrace.stress.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.millrace.Millrace;
import dev.millrace.RingStats;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Rounds of load under {@link Mischief}. After each, every call must be accounted for. */
public final class Soak {
  static final int THREADS = 4;

  private static final int STEPS_PER_ROUND = 25;

  private final Audit bytes = new Audit("bytes");
  private final Audit events = new Audit("events");
  private final Path file;
  private final Mischief mischief;

  /** Written by the main thread. */
  private volatile boolean calling;

  private Soak(Path folder, long seed) {
    file = folder.resolve("soak.log");
    mischief = new Mischief(seed, file, events);
  }

  /** Takes a scratch folder, the seed and the duration. */
  public static void main(String[] args) throws Exception {
    new Soak(Path.of(args[0]), Long.parseLong(args[1])).run(Duration.parse(args[2]));
  }

  private void run(Duration duration) throws Exception {
    PrintStream out = System.out;
    System.setOut(new PrintStream(new PrintedLines(), true, UTF_8));
    mischief.reload();
    long began = System.nanoTime();
    int rounds = 0;
    do {
      round();
      rounds++;
    } while (System.nanoTime() - began < duration.toNanos());
    out.printf(
        "%d rounds, %s. The books balance and the order held.%n%s%n%s%n",
        rounds, mischief, bytes, events);
  }

  private void round() throws Exception {
    int[] toBytes = new int[THREADS];
    int[] toEvents = new int[THREADS];
    List<Thread> callers = new ArrayList<>();
    calling = true;
    for (int index = 0; index < THREADS; index++) {
      int thread = index;
      callers.add(new Thread(() -> call(thread, toBytes, toEvents), "caller-" + thread));
      callers.get(thread).start();
    }
    try {
      for (int step = 0; step < STEPS_PER_ROUND; step++) {
        mischief.next(callers);
      }
    } finally {
      calling = false;
    }
    for (Thread caller : callers) {
      caller.join();
    }
    flush();
    try (Stream<String> lines = Files.lines(file)) {
      lines.forEach(bytes::written);
    }
    Files.write(file, new byte[0]);
    bytes.closeRound(toBytes, books(bytes));
    events.closeRound(toEvents, books(events));
  }

  /** Mostly to the file, which is the fast path. */
  private void call(int thread, int[] toBytes, int[] toEvents) {
    Logger bytesLog = LoggerFactory.getLogger(bytes.ring);
    Logger eventsLog = LoggerFactory.getLogger(events.ring);
    while (calling) {
      for (int i = 0; i < 20; i++) {
        log(bytesLog, thread, toBytes[thread]++);
      }
      log(eventsLog, thread, toEvents[thread]++);
    }
  }

  private static void log(Logger log, int thread, int number) {
    String who = log.getName() + " " + thread;
    String padding = "x".repeat(Audit.padding(number));
    if (number % 101 == 100) {
      log.warn("{} {} {}", who, number, padding);
    } else if (number % 7 == 6) {
      // A mutable argument is rendered at the call.
      log.info("{} {} {}", new AtomicReference<>(who), number, padding);
    } else {
      log.info("{} {} {}", who, number, padding);
    }
  }

  static void flush() {
    if (!Millrace.flush(Duration.ofSeconds(30))) {
      throw new IllegalStateException("A flush did not finish: " + Millrace.stats());
    }
  }

  private static RingStats books(Audit audit) {
    return Millrace.stats().stream()
        .filter(ring -> ring.name().equals(audit.ring))
        .findAny()
        .orElseThrow();
  }

  /** Stands in for stdout. The print policy flushes after each line. */
  private final class PrintedLines extends ByteArrayOutputStream {
    @Override
    public synchronized void flush() {
      toString(UTF_8)
          .lines()
          .forEach(line -> (line.startsWith(events.ring) ? events : bytes).printed(line));
      reset();
    }
  }
}
