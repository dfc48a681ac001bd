package dev.millrace.stress.bench;

import dev.millrace.stress.bench.Scenario.Sink;
import dev.millrace.stress.bench.Scenario.Workload;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Map;

/**
 * A fork that measures start-up and heap. It has a main method of its own, as loading the rest of
 * the harness would add to both sides and bring their ratio closer to one.
 */
final class Footprint {
  /** Enough to use every slot of the default ring several times. */
  private static final int LINES = 100_000;

  private Footprint() {}

  /** Takes the time of the launch, in milliseconds since the epoch. */
  public static void main(String[] args) throws IOException {
    LogFiles files = new LogFiles(Path.of(""), Sink.FILE);
    Calls calls = Slf4jCalls.of(Workload.COMMON);
    files.awaitEnd(calls);
    double startMillis = (double) (System.currentTimeMillis() - Long.parseLong(args[0]));
    files.verifyAndEmpty(0);

    calls.logRange(0, LINES);
    files.awaitEnd(calls);
    files.verifyAndEmpty(LINES);
    System.gc();
    double heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    Fork.finish(Map.of(Metric.START, startMillis, Metric.HEAP, heap));
  }
}
