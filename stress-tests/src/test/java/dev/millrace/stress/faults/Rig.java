package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.log;
import static dev.millrace.stress.faults.Threads.PATIENCE;
import static dev.millrace.stress.faults.Threads.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import dev.millrace.RingStats;
import dev.millrace.stress.faults.plugins.Sink;
import java.io.PrintStream;
import java.util.List;
import org.apache.logging.log4j.LogManager;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running configuration in a child JVM, with what it wrote to its sink and to stderr. */
final class Rig implements AutoCloseable {
  final Sink sink = Sink.named("out");
  final Sink stderr = Sink.named("stderr");
  final Logger logger;

  private final PrintStream realOut = System.out;
  private final PrintStream realErr = System.err;

  Rig() {
    System.setOut(new PrintStream(sink, false, UTF_8));
    System.setErr(new PrintStream(stderr, false, UTF_8));
    logger = LoggerFactory.getLogger("app");
  }

  /** For a child that ends without closing the rig: its parent reads the lines. */
  Rig showOutput() {
    sink.sendTo(realOut::println);
    stderr.sendTo(realErr::println);
    return this;
  }

  /** Holds the writer inside the write of one line, {@code held 0}, which keeps its slot. */
  void holdWriter() {
    sink.hold();
    log(logger, "held", 1);
    await("a held write", sink::isHoldingAWrite);
  }

  RingStats stats() {
    assertThat(Millrace.stats()).hasSize(1);
    return Millrace.stats().get(0);
  }

  /** Releases the writer, flushes, and returns all that it was given. */
  List<String> drain() {
    sink.release();
    assertThat(Millrace.flush(PATIENCE)).as("flushed").isTrue();
    return sink.lines();
  }

  /** Drains, and checks that the books balance. */
  RingStats assertBooks(long calls) {
    drain();
    RingStats stats = stats();
    assertThat(stats.written() + stats.printed() + stats.dropped() + stats.failed())
        .as("the books: %s", stats)
        .isEqualTo(calls);
    return stats;
  }

  List<String> reports(String part) {
    return stderr.lines().stream()
        .filter(line -> line.startsWith("Millrace: ") && line.contains(part))
        .toList();
  }

  void awaitReport(String part) {
    await("a report of '" + part + "'", () -> !reports(part).isEmpty());
  }

  /** Stops logging, which must leave no ring and no thread. */
  @Override
  public void close() {
    try {
      Sink.releaseAndForgetAll();
      LogManager.shutdown();
      await("the end of Millrace's threads", () -> Threads.ofMillrace().isEmpty());
      assertThat(Millrace.stats()).isEmpty();
    } finally {
      System.setOut(realOut);
      System.setErr(realErr);
      stderr.lines().stream().limit(20).forEach(realErr::println);
    }
  }
}
