package dev.millrace.stress.demo;

import dev.millrace.Millrace;
import dev.millrace.RingStats;
import java.io.PrintStream;
import java.time.Duration;

/** What Millrace says became of the demo's calls. */
final class Books {
  private Books() {}

  static void flush() {
    if (!Millrace.flush(Duration.ofMinutes(1))) {
      throw new IllegalStateException("The lines were not written within a minute");
    }
  }

  /** Prints the books, and fails unless they account for every call. */
  static void check(PrintStream out, long calls) {
    RingStats ring = Millrace.stats().get(0);
    out.printf(
        "  Books: %,d calls = %,d written + %,d printed + %,d dropped + %,d failed%n",
        calls, ring.written(), ring.printed(), ring.dropped(), ring.failed());
    if (calls != ring.written() + ring.printed() + ring.dropped() + ring.failed()) {
      throw new IllegalStateException("The books do not balance");
    }
  }
}
