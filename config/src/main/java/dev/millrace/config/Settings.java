package dev.millrace.config;

import static dev.millrace.config.Sizes.GB;
import static dev.millrace.config.Sizes.KB;
import static dev.millrace.config.Sizes.MB;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The effective settings of one ring. Every instance is within the limits: the constructor throws
 * {@link IllegalArgumentException} otherwise.
 *
 * @param bufferSize events the ring holds; with 0 a call returns once its line is written
 * @param maxBytes queued data at which the ring also counts as full
 * @param overflow what a call does when the ring is full
 * @param maxWait how long drop and print wait for room first; at most 24 hours
 * @param reserve extra room that only WARN and above may use under drop and print
 * @param printTo the stream that print writes to
 * @param flushLevel a call with {@code intLevel <= flushLevel} waits for its line; -1 is off
 * @param stallTimeout how long a writer may make no progress; positive, at most 24 hours
 * @param journal the folder of the crash journal, or null for none
 * @param journalSize the size of the journal's file in bytes
 * @param profile the profile that supplied the defaults
 * @param origins where each value came from; a setting left out gets {@code "default"}
 */
public record Settings(
    int bufferSize,
    long maxBytes,
    Overflow overflow,
    Duration maxWait,
    int reserve,
    PrintTo printTo,
    int flushLevel,
    Duration stallTimeout,
    @Nullable Path journal,
    long journalSize,
    Profile profile,
    Map<Setting, String> origins) {

  /** The largest {@code bufferSize}, and the largest {@code reserve}. */
  public static final int MAX_BUFFER_SIZE = 16_777_216;

  static final long MIN_MAX_BYTES = KB;
  static final long MAX_MAX_BYTES = 64 * GB;
  static final long MIN_JOURNAL_SIZE = 64 * KB;
  static final long MAX_JOURNAL_SIZE = GB;
  static final long DEFAULT_JOURNAL_SIZE = 16 * MB;
  static final Duration MAX_DURATION = Duration.ofHours(24);
  static final String DEFAULT_ORIGIN = "default";

  /** Checks the limits, and completes and copies the origins. */
  public Settings {
    requireWithin(Setting.BUFFER_SIZE, bufferSize, 0, MAX_BUFFER_SIZE);
    requireWithin(Setting.RESERVE, reserve, 0, MAX_BUFFER_SIZE);
    requireWithin(Setting.MAX_BYTES, maxBytes, MIN_MAX_BYTES, MAX_MAX_BYTES);
    requireWithin(Setting.JOURNAL_SIZE, journalSize, MIN_JOURNAL_SIZE, MAX_JOURNAL_SIZE);
    requireWithin(Setting.MAX_WAIT, maxWait, Duration.ZERO);
    requireWithin(Setting.STALL_TIMEOUT, stallTimeout, Duration.ofNanos(1));
    Map<Setting, String> complete = new EnumMap<>(Setting.class);
    for (Setting setting : Setting.values()) {
      complete.put(setting, origins.getOrDefault(setting, DEFAULT_ORIGIN));
    }
    origins = Collections.unmodifiableMap(complete);
  }

  /** Returns the settings of a ring for which nothing is configured. */
  public static Settings defaults() {
    return new Choices().toSettings();
  }

  /**
   * Returns these settings with another size. A reserve that was not set explicitly follows it.
   *
   * @throws IllegalArgumentException if the size is negative or above {@link #MAX_BUFFER_SIZE}
   */
  public Settings withBufferSize(int size, String origin) {
    Map<Setting, String> newOrigins = new EnumMap<>(origins);
    newOrigins.put(Setting.BUFFER_SIZE, origin);
    boolean reserveFollows = DEFAULT_ORIGIN.equals(origins.get(Setting.RESERVE));
    return new Settings(
        size,
        maxBytes,
        overflow,
        maxWait,
        reserveFollows ? defaultReserve(size) : reserve,
        printTo,
        flushLevel,
        stallTimeout,
        journal,
        journalSize,
        profile,
        newOrigins);
  }

  /** Returns a line for each setting, such as {@code overflow = drop (profile low-latency)}. */
  public List<String> describe() {
    List<String> lines = new ArrayList<>();
    for (Setting setting : Setting.values()) {
      lines.add(setting.key() + " = " + valueAndOrigin(setting));
    }
    return List.copyOf(lines);
  }

  String valueAndOrigin(Setting setting) {
    return show(setting) + " (" + origins.get(setting) + ")";
  }

  /** Returns the value in a form that reads back as the same value. */
  String show(Setting setting) {
    return switch (setting) {
      case BUFFER_SIZE -> Integer.toString(bufferSize);
      case MAX_BYTES -> Sizes.show(maxBytes);
      case OVERFLOW -> Words.show(overflow);
      case MAX_WAIT -> Durations.show(maxWait);
      case RESERVE -> Integer.toString(reserve);
      case PRINT_TO -> Words.show(printTo);
      case FLUSH_LEVEL -> Levels.show(flushLevel);
      case STALL_TIMEOUT -> Durations.show(stallTimeout);
      case JOURNAL -> journal == null ? "off" : journal.toString();
      case JOURNAL_SIZE -> Sizes.show(journalSize);
      case PROFILE -> Words.show(profile);
    };
  }

  static int defaultReserve(int bufferSize) {
    return bufferSize / 8;
  }

  private static void requireWithin(Setting setting, long value, long min, long max) {
    if (value < min || value > max) {
      throw outOfRange(setting, value, min, max);
    }
  }

  private static void requireWithin(Setting setting, Duration value, Duration min) {
    if (value.compareTo(min) < 0 || value.compareTo(MAX_DURATION) > 0) {
      throw outOfRange(setting, value, Durations.show(min), Durations.show(MAX_DURATION));
    }
  }

  private static IllegalArgumentException outOfRange(
      Setting setting, Object value, Object min, Object max) {
    return new IllegalArgumentException(
        setting.key() + " " + value + " is out of range: use " + min + " to " + max);
  }
}
