package dev.millrace.stress.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Phaser;
import java.util.concurrent.ThreadFactory;

/**
 * Logs at full rate in rounds, each timed from the first call until the last line is in the file.
 */
final class Rounds {
  private static final double MAX_LINES = 1_000_000;
  private static final double MAX_BYTES = 128e6;
  private static final double MAX_NANOS = 200e6;
  private static final double MIN_WARM_UP_NANOS = 1.5e9;
  private static final double MAX_WARM_UP_NANOS = 5e9;

  /** The share of a round that the JIT compiler may take once the code counts as warm. */
  private static final double QUIET_COMPILER = 0.1;

  /** Thread.run, its task, and the three frames of the workload. */
  private static final int FIXED_FRAMES = 5;

  private static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

  private record Round(int lines, long nanos, long cpuNanos, double lineBytes) {}

  private final Scenario scenario;
  private final Calls calls;
  private final LogFiles files;
  private final ThreadFactory threads;
  private final double length;

  Rounds(Scenario scenario, Calls calls, LogFiles files, double length)
      throws ReflectiveOperationException {
    this.scenario = scenario;
    this.calls = calls;
    this.files = files;
    this.length = length;
    this.threads = scenario.virtual() ? virtualThreads() : Thread::new;
  }

  Map<Metric, Double> measure(int count) throws IOException, InterruptedException {
    int lines = (int) (warmUp() * length);
    List<Round> rounds = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      rounds.add(run(lines));
    }
    // The process's CPU clock ticks coarsely, so it is summed and not taken round by round.
    double cpu = rounds.stream().mapToDouble(round -> (double) round.cpuNanos / round.lines).sum();
    return Map.of(
        Metric.RATE,
        Results.median(rounds.stream().mapToDouble(round -> 1e3 * round.lines / round.nanos)),
        Metric.CPU,
        cpu / count,
        Metric.LINE_BYTES,
        rounds.get(0).lineBytes);
  }

  /** Runs until the JIT compiler falls quiet, and returns the lines that make a usual round. */
  double warmUp() throws IOException, InterruptedException {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    double scale = Math.min(1, length);
    double lines = 2000;
    long start = System.nanoTime();
    while (true) {
      long compiledMillis = compiler.getTotalCompilationTime();
      Round round = run((int) lines);
      double compiling = (compiler.getTotalCompilationTime() - compiledMillis) * 1e6 / round.nanos;
      double fitting = Math.min(MAX_BYTES / round.lineBytes, MAX_NANOS * round.lines / round.nanos);
      lines = Math.min(MAX_LINES, fitting);
      double elapsed = (System.nanoTime() - start) / scale;
      if (elapsed > (compiling < QUIET_COMPILER ? MIN_WARM_UP_NANOS : MAX_WARM_UP_NANOS)) {
        return lines;
      }
    }
  }

  private Round run(int wantedLines) throws IOException, InterruptedException {
    // Whole cycles of the eight templates, so that every round has the same mix.
    int each = Math.max(8, wantedLines / scenario.threads() / 8 * 8);
    CountDownLatch ready = new CountDownLatch(scenario.threads());
    CountDownLatch done = new CountDownLatch(scenario.threads());
    Phaser gate = new Phaser(1);
    for (int t = 0; t < scenario.threads(); t++) {
      int from = t * each;
      Thread thread =
          threads.newThread(
              () -> {
                ready.countDown();
                gate.awaitAdvance(0);
                try {
                  descend(scenario.stackDepth() - FIXED_FRAMES, from, from + each);
                } finally {
                  done.countDown();
                }
              });
      thread.setName("worker-" + t);
      thread.start();
    }
    ready.await();
    long cpuStart = SYSTEM.getProcessCpuTime();
    long start = System.nanoTime();
    gate.arrive();
    done.await();
    files.awaitEnd(calls);
    long nanos = System.nanoTime() - start;
    long cpuNanos = SYSTEM.getProcessCpuTime() - cpuStart;
    int lines = each * scenario.threads();
    return new Round(lines, nanos, cpuNanos, files.verifyAndEmpty(lines));
  }

  private void descend(int frames, int from, int to) {
    if (frames > 1) {
      descend(frames - 1, from, to);
    } else {
      calls.logRange(from, to);
    }
  }

  /** By reflection, since this module is compiled for Java 17. */
  private static ThreadFactory virtualThreads() throws ReflectiveOperationException {
    Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
    return (ThreadFactory)
        Class.forName("java.lang.Thread$Builder").getMethod("factory").invoke(builder);
  }
}
