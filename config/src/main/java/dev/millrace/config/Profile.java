package dev.millrace.config;

import static dev.millrace.config.Sizes.MB;

import java.time.Duration;

/** A named set of defaults for a kind of service. Any setting given explicitly wins over it. */
public enum Profile {
  /** Absorbs ordinary bursts, and slows callers down rather than lose a line. */
  SERVICE(16_384, 64 * MB, Overflow.BLOCK, Levels.FATAL, 10),
  /** A small ring for a small heap. */
  LOW_MEMORY(1_024, 2 * MB, Overflow.BLOCK, Levels.FATAL, 10),
  /** A call never waits, neither for room nor for a flush. */
  LOW_LATENCY(65_536, 64 * MB, Overflow.DROP, Levels.OFF, 10),
  /** Long bursts, and patience with a slow writer at exit. */
  BATCH(65_536, 256 * MB, Overflow.BLOCK, Levels.FATAL, 60),
  /**
   * A call returns once its line is written, so a killed process loses nothing. The flush level
   * keeps that true under a shared configuration that sets its own buffer size.
   */
  AUDIT(0, 64 * MB, Overflow.BLOCK, Levels.ALL, 60);

  private final int bufferSize;
  private final long maxBytesCap;
  private final Overflow overflow;
  private final int flushLevel;
  private final int stallSeconds;

  Profile(int bufferSize, long maxBytesCap, Overflow overflow, int flushLevel, int stallSeconds) {
    this.bufferSize = bufferSize;
    this.maxBytesCap = maxBytesCap;
    this.overflow = overflow;
    this.flushLevel = flushLevel;
    this.stallSeconds = stallSeconds;
  }

  int bufferSize() {
    return bufferSize;
  }

  long maxBytes() {
    return Math.min(Runtime.getRuntime().maxMemory() / 16, maxBytesCap);
  }

  Overflow overflow() {
    return overflow;
  }

  int flushLevel() {
    return flushLevel;
  }

  Duration stallTimeout() {
    return Duration.ofSeconds(stallSeconds);
  }
}
