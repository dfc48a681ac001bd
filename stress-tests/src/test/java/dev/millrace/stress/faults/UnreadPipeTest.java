package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.assertComplete;
import static dev.millrace.stress.faults.Numbered.assertOrdered;
import static dev.millrace.stress.faults.Numbered.droppedByNotices;
import static dev.millrace.stress.faults.Threads.PATIENCE;
import static dev.millrace.stress.faults.Threads.await;
import static dev.millrace.stress.faults.Threads.inThreads;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import dev.millrace.RingStats;
import dev.millrace.stress.ChildJvm;
import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The child's standard streams are real pipes that nobody reads for a while. */
class UnreadPipeTest {
  private static final int THREADS = 4;
  private static final int LINES = 1000;
  private static final String PADDING = "x".repeat(200);

  @TempDir Path folder;

  private ChildJvm child(Setup setup, String policy, String stallTimeout) {
    return Scenario.of(getClass(), "flood", setup, folder).args(policy, stallTimeout);
  }

  /** Announces when the callers are blocked or done, and again with the books once it is read. */
  void flood(Setup setup, String policy, String stallTimeout) throws Exception {
    setup.with("bufferSize=64", "overflow=" + policy, "stallTimeout=" + stallTimeout).write();
    Logger logger = LoggerFactory.getLogger("app");
    Threads.Crew crew =
        inThreads(
            "t",
            THREADS,
            t -> IntStream.range(0, LINES).forEach(i -> logger.info("t{} {} {}", t, i, PADDING)));
    if (policy.equals("block")) {
      await("a stall", () -> Millrace.stats().get(0).stalled());
    } else {
      crew.finish();
    }
    Running.announce("done", crew.done().isDone());
    crew.finish();
    assertThat(Millrace.flush(PATIENCE)).isTrue();
    RingStats stats = Millrace.stats().get(0);
    Running.announce(
        "books", List.of(stats.written(), stats.printed(), stats.dropped(), stats.failed()));
  }

  @Test
  void underBlockTheCallersWaitAndEveryLineArrives() throws Exception {
    try (Running child =
        Running.withPipes(
            child(Setup.DROP_IN, "block", "300ms").stderr(folder.resolve("stderr")), folder)) {
      assertThat(child.awaitAnnouncement("done")).isEqualTo("false");
      CompletableFuture<List<String>> out = read(child.process.inputReader(UTF_8));
      child.assertExit(0);
      assertComplete(out.get(), "t", THREADS, LINES);
    }
  }

  @ParameterizedTest
  @CsvSource({"DROP_IN, drop", "WRAPPED, print"})
  void underDropAndPrintTheCallsReturnThoughStderrIsUnreadToo(Setup setup, String policy)
      throws Exception {
    try (Running child = Running.withPipes(child(setup, policy, "500ms"), folder)) {
      assertThat(child.awaitAnnouncement("done")).isEqualTo("true");
      CompletableFuture<List<String>> out = read(child.process.inputReader(UTF_8));
      CompletableFuture<List<String>> err = read(child.process.errorReader(UTF_8));
      child.assertExit(0);
      long written = assertOrdered(out.get());
      long printed = assertOrdered(err.get());
      long dropped = droppedByNotices(out.get());
      assertThat(child.awaitAnnouncement("books"))
          .isEqualTo(List.of(written, printed, dropped, 0).toString());
      assertThat(written + printed + dropped).isEqualTo(THREADS * LINES);
      assertThat(dropped).isPositive();
      assertThat(printed > 0).isEqualTo(policy.equals("print"));
    }
  }

  @Test
  void underPrintNothingIsLostWhileStderrMoves() throws Exception {
    try (Running child =
        Running.withPipes(
            child(Setup.DROP_IN, "print", "1m").stderr(folder.resolve("stderr")), folder)) {
      assertThat(child.awaitAnnouncement("done")).isEqualTo("true");
      CompletableFuture<List<String>> out = read(child.process.inputReader(UTF_8));
      child.assertExit(0);
      List<String> all = new ArrayList<>(out.get());
      child.lines("stderr").stream()
          .filter(line -> !line.startsWith("Millrace: "))
          .forEach(all::add);
      assertThat(new HashSet<>(all))
          .hasSize(THREADS * LINES)
          .hasSameSizeAs(all)
          .allMatch(line -> line.endsWith(PADDING));
      assertThat(child.awaitAnnouncement("books"))
          .isEqualTo(
              List.of(assertOrdered(out.get()), assertOrdered(child.lines("stderr")), 0, 0)
                  .toString());
    }
  }

  private static CompletableFuture<List<String>> read(BufferedReader pipe) {
    return CompletableFuture.supplyAsync(
        () -> pipe.lines().toList(), task -> new Thread(task).start());
  }
}
