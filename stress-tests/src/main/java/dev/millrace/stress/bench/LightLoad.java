package dev.millrace.stress.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.HdrHistogram.Histogram;

/** The measurements made far below full rate, where the cost of waking the consumer shows. */
record LightLoad(Calls calls, LogFiles files, double length) {
  private static final long MILLISECOND = 1_000_000;
  private static final int BURST = 20;
  private static final int STEADY_LINES_A_MILLISECOND = 10;
  private static final int LONE_LINES = 5;

  /** Times each call, timer included, in bursts a millisecond apart. */
  Map<Metric, Double> latency() throws IOException {
    Histogram nanos = new Histogram(60_000 * MILLISECOND, 3);
    bursts(scaled(400), nanos);
    nanos.reset();
    bursts(scaled(1000), nanos);
    return Map.of(
        Metric.P50, (double) nanos.getValueAtPercentile(50),
        Metric.P90, (double) nanos.getValueAtPercentile(90),
        Metric.P99, (double) nanos.getValueAtPercentile(99),
        Metric.P999, (double) nanos.getValueAtPercentile(99.9));
  }

  /** The CPU a line at 10,000 lines a second, the caller's own pacing included. */
  Map<Metric, Double> steady() throws IOException {
    paced(scaled(500));
    return Map.of(Metric.CPU, paced(scaled(1500)));
  }

  /**
   * The CPU that an idle logger takes, and the worst delay of a few lines that break the silence.
   */
  Map<Metric, Double> idle() throws IOException, InterruptedException {
    Thread.sleep(scaled(1000));
    long cpuStart = cpuOfJavaThreads() - ownCpu();
    long start = System.nanoTime();
    Thread.sleep(scaled(3000));
    double share =
        (double) (cpuOfJavaThreads() - ownCpu() - cpuStart) / (System.nanoTime() - start);
    long worst = 0;
    for (int i = 0; i < LONE_LINES; i++) {
      Thread.sleep(scaled(300));
      long called = System.nanoTime();
      files.awaitEnd(calls);
      worst = Math.max(worst, System.nanoTime() - called);
      files.verifyAndEmpty(0);
    }
    return Map.of(
        Metric.IDLE, 100 * Math.max(0, share), Metric.LONE_LINE, (double) worst / MILLISECOND);
  }

  private void bursts(int count, Histogram nanos) throws IOException {
    for (int i = 0; i < count; i++) {
      burst(i * BURST, nanos);
      // Spinning stands for the application's own work, and keeps the caller's core awake.
      long pause = System.nanoTime();
      while (System.nanoTime() - pause < MILLISECOND) {
        Thread.onSpinWait();
      }
    }
    files.awaitEnd(calls);
    files.verifyAndEmpty((long) count * BURST);
  }

  private void burst(int from, Histogram nanos) {
    for (int i = from; i < from + BURST; i++) {
      long start = System.nanoTime();
      calls.log(i);
      nanos.recordValue(System.nanoTime() - start);
    }
  }

  private double paced(int millis) throws IOException {
    long cpuStart = cpuOfJavaThreads();
    long start = System.nanoTime();
    int lines = 0;
    for (int tick = 1; tick <= millis; tick++, lines += STEADY_LINES_A_MILLISECOND) {
      calls.logRange(lines, lines + STEADY_LINES_A_MILLISECOND);
      LockSupport.parkNanos(start + tick * MILLISECOND - System.nanoTime());
    }
    files.awaitEnd(calls);
    double cpu = (double) (cpuOfJavaThreads() - cpuStart) / lines;
    files.verifyAndEmpty(lines);
    return cpu;
  }

  private int scaled(int usual) {
    return (int) Math.ceil(usual * length);
  }

  /** The process's own clock ticks too coarsely for these. This leaves out the JIT and the GC. */
  private static long cpuOfJavaThreads() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getAllThreadIds())
        .map(id -> Math.max(0, threads.getThreadCpuTime(id)))
        .sum();
  }

  private static long ownCpu() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
