package dev.millrace.stress.differential;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.millrace.Millrace;
import dev.millrace.RingStats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs a program, and then notes which queues its events went through. */
record Counted(Program program) implements Program {
  @Override
  public void run(Path out) throws Exception {
    if (!Stage.isMillrace()) {
      program.run(out);
      return;
    }
    long before = written();
    program.run(out);
    List<Thread> queues =
        Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getName().matches("Log4j2.*Async.*"))
            .toList();
    if (!queues.isEmpty()) {
      awaitAsManyLinesAsStock(out);
    }
    Files.write(Path.of(out + ".threads"), queues.stream().map(Thread::getName).toList());
    Files.writeString(Path.of(out + ".queued"), Long.toString(written() - before));
  }

  /** Log4j's queues have no flush. */
  private static void awaitAsManyLinesAsStock(Path out) throws IOException {
    Path stock = out.getParent().resolveSibling(Side.STOCK.name()).resolve(out.getFileName());
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
    while (lines(out) < lines(stock) && System.nanoTime() - deadline < 0) {
      Thread.onSpinWait();
    }
  }

  private static long lines(Path folder) throws IOException {
    long lines = 0;
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        lines += Files.readAllLines(file, ISO_8859_1).size();
      }
    }
    return lines;
  }

  /** The second flush covers what one ring handed to another during the first. */
  private static long written() {
    Stage.flush();
    Stage.flush();
    return Millrace.stats().stream().mapToLong(RingStats::written).sum();
  }
}
