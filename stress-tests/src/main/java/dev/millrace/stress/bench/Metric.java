package dev.millrace.stress.bench;

import java.util.Locale;

/** A figure that one fork reports. */
enum Metric {
  RATE("M lines/s"),
  CPU("CPU ns a line"),
  LINE_BYTES("bytes a line"),
  P50("p50 ns"),
  P90("p90 ns"),
  P99("p99 ns"),
  P999("p99.9 ns"),
  DISABLED("ns a call"),
  GARBAGE_0_TO_2("bytes a call, 0-2 arguments"),
  GARBAGE_3("bytes a call, 3 arguments"),
  IDLE("% of a core"),
  LONE_LINE("ms for a lone line"),
  HEAP("MB of heap"),
  START("ms to the first line");

  final String unit;

  Metric(String unit) {
    this.unit = unit;
  }

  /** About three significant digits, and a dash for what was not measured. */
  static String format(double value) {
    double size = Math.abs(value);
    String pattern = size >= 100 ? "%,.0f" : size >= 10 ? "%.1f" : size >= 1 ? "%.2f" : "%.3f";
    return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, pattern, value);
  }
}
