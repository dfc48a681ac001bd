package dev.millrace.stress.bench;

/** How a row is measured inside its fork. */
enum Probe {
  THROUGHPUT,
  LATENCY,
  STEADY,
  IDLE,
  DISABLED,
  ALLOCATION,
  FOOTPRINT;

  boolean usesJmh() {
    return this == DISABLED || this == ALLOCATION;
  }
}
