package dev.millrace.stress.soak;

import dev.millrace.RingStats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Follows each call to one ring to its fate, and compares that with the ring's books. A line is
 * {@code <ring> <thread> <number> <padding>}. Any thread may call it; its lock guards all fields.
 */
final class Audit {
  /** This thread's overflow rule says block, whatever the ring's policy is. */
  static final int PROTECTED_THREAD = 0;

  private static final Pattern LINE = Pattern.compile("\\w+ (\\d+) (\\d+) (x*)");
  private static final Pattern NOTICE = Pattern.compile("dropped (\\d+) events");

  final String ring;

  private final BitSet[] accounted = new BitSet[Soak.THREADS];
  private final int[] lastWritten = new int[Soak.THREADS];
  private final List<String> faults = new ArrayList<>();
  private long calls;
  private long written;
  private long printed;
  private long failed;
  private long noticed;

  Audit(String ring) {
    this.ring = ring;
    Arrays.setAll(accounted, thread -> new BitSet());
    Arrays.fill(lastWritten, -1);
  }

  /**
   * Mostly none; now and then enough to count against maxBytes, or to outgrow it and the journal.
   */
  static int padding(int number) {
    return number % 1009 == 1008 ? 70_000 : number % 31 == 30 ? 3000 : 0;
  }

  synchronized void written(String line) {
    Matcher notice = NOTICE.matcher(line);
    if (line.startsWith("Ring") && notice.find()) {
      noticed += Long.parseLong(notice.group(1));
    } else {
      written++;
      account(line, true);
    }
  }

  synchronized void printed(String line) {
    printed++;
    account(line, false);
  }

  synchronized void failed(String line) {
    failed++;
    account(line, true);
  }

  private void account(String line, boolean drained) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches() || parts.group(3).length() != padding(Integer.parseInt(parts.group(2)))) {
      faults.add("not whole: " + line.substring(0, Math.min(80, line.length())));
      return;
    }
    int thread = Integer.parseInt(parts.group(1));
    int number = Integer.parseInt(parts.group(2));
    if (accounted[thread].get(number)) {
      faults.add("call " + number + " of thread " + thread + " came twice");
    }
    accounted[thread].set(number);
    if (drained) {
      if (number < lastWritten[thread]) {
        faults.add(
            "call " + number + " of thread " + thread + " came after " + lastWritten[thread]);
      }
      lastWritten[thread] = number;
    } else if (thread == PROTECTED_THREAD) {
      faults.add("call " + number + " of the blocking thread was printed");
    }
  }

  /** Closes a round in which each thread made so many calls, numbered from zero. */
  synchronized void closeRound(int[] callsByThread, RingStats books) {
    calls += IntStream.of(callsByThread).sum();
    expect("written", written, books.written());
    expect("printed", printed, books.printed());
    expect("failed", failed, books.failed());
    expect("dropped", calls - written - printed - failed, books.dropped());
    expect("drops in notices", books.dropped(), noticed);
    expect(
        "lines of the blocking thread",
        callsByThread[PROTECTED_THREAD],
        accounted[PROTECTED_THREAD].cardinality());
    expect("depth", 0, books.depth());
    expect("queued bytes", 0, books.queuedBytes());
    if (!faults.isEmpty()) {
      throw new IllegalStateException(
          "Ring " + ring + ": " + faults.subList(0, Math.min(10, faults.size())));
    }
    Stream.of(accounted).forEach(BitSet::clear);
    Arrays.fill(lastWritten, -1);
  }

  private void expect(String what, long expected, long actual) {
    if (expected != actual) {
      faults.add(what + " should be " + expected + " but is " + actual);
    }
  }

  @Override
  public synchronized String toString() {
    return "%s: %d calls = %d written + %d printed + %d dropped + %d failed"
        .formatted(ring, calls, written, printed, noticed, failed);
  }
}
