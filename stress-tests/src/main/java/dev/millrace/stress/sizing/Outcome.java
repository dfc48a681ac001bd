package dev.millrace.stress.sizing;

import java.util.Arrays;

/**
 * What one trial measured, over all rings.
 *
 * @param calls log calls made
 * @param refused events dropped or printed
 * @param blockedMillis the time that callers waited for room
 * @param heapMegabytes the JVM's live heap while the rings are as deep as they ever were
 */
record Outcome(
    long calls,
    long refused,
    double blockedMillis,
    double p99Micros,
    double maxMicros,
    double heapMegabytes,
    int peakDepth,
    int recommended) {

  boolean overflowed() {
    return refused > 0 || blockedMillis > 0;
  }

  double refusedPercent() {
    return 100.0 * refused / calls;
  }

  String toLine() {
    return "%s %s %s %s %s %s %s %s"
        .formatted(
            calls,
            refused,
            blockedMillis,
            p99Micros,
            maxMicros,
            heapMegabytes,
            peakDepth,
            recommended);
  }

  static Outcome ofLine(String line) {
    double[] v = Arrays.stream(line.split(" ")).mapToDouble(Double::parseDouble).toArray();
    return new Outcome((long) v[0], (long) v[1], v[2], v[3], v[4], v[5], (int) v[6], (int) v[7]);
  }
}
