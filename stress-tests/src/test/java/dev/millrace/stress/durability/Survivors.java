package dev.millrace.stress.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the log of a series of killed {@link Flood} runs, a line at a time. */
final class Survivors {
  private static final int LARGEST_BATCH = 4096;
  private static final Pattern WHOLE = Pattern.compile("(\\d+) (\\d) (\\d+) (x*);");
  private static final Pattern TORN = Pattern.compile("\\d+( (\\d( (\\d+( x*)?)?)?)?)?");

  /** What has been seen of one thread of one run. */
  private static final class Seen {
    long distinct;
    long next;
    int rewinds;
  }

  private final Seen[][] seen;
  private final int[] duplicates;
  private int run;
  private int torn;

  Survivors(int runs) {
    duplicates = new int[runs];
    seen = new Seen[runs][Flood.THREADS];
    for (Seen[] threads : seen) {
      Arrays.setAll(threads, thread -> new Seen());
    }
  }

  void accept(String line) {
    Matcher parts = WHOLE.matcher(line);
    if (!parts.matches()) {
      assertThat(line).as("a line that is not whole").matches(TORN);
      torn++;
      return;
    }
    int itsRun = Integer.parseInt(parts.group(1));
    Seen thread = seen[itsRun][Integer.parseInt(parts.group(2))];
    long number = Long.parseLong(parts.group(3));
    if (itsRun < run || number > thread.next || parts.group(4).length() != number % 50) {
      throw new AssertionError("In run " + run + ", expected call " + thread.next + ": " + line);
    }
    run = itsRun;
    thread.rewinds += number < thread.next ? 1 : 0;
    duplicates[run] += number < thread.distinct ? 1 : 0;
    thread.next = number + 1;
    thread.distinct = Math.max(thread.distinct, thread.next);
  }

  /** Takes each run's counts of returned calls, and sums up what it found. */
  String verify(List<ByteBuffer> returned) {
    long calls = 0;
    for (int each = 0; each < seen.length; each++) {
      for (int thread = 0; thread < Flood.THREADS; thread++) {
        long count = returned.get(each).getLong(thread * Long.BYTES);
        // The call that the kill interrupted may be there too.
        assertThat(seen[each][thread].distinct)
            .as("run %d, thread %d", each, thread)
            .isBetween(count, count + 1);
        assertThat(seen[each][thread].rewinds).isLessThanOrEqualTo(1);
        calls += count;
      }
      assertThat(duplicates[each]).isLessThanOrEqualTo(LARGEST_BATCH);
    }
    assertThat(torn).isLessThanOrEqualTo(seen.length);
    return "%d returned calls, none lost, %d duplicates, %d torn lines"
        .formatted(calls, Arrays.stream(duplicates).sum(), torn);
  }
}
