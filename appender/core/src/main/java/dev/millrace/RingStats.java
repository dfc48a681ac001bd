package dev.millrace;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * A ring's health at one moment. Totals run from the ring's first configuration, through reloads.
 * Once the ring is flushed, its calls equal {@code written + printed + dropped() + failed}.
 *
 * @param name the ring's name; the drop-in's is {@code default}
 * @param bufferSize events that the ring holds
 * @param depth events accepted and not yet written
 * @param peakDepth the greatest depth so far
 * @param queuedBytes an estimate of the text that the queued events hold
 * @param oldestEventAge how long the next event to be written has waited
 * @param written events that reached all of their appenders
 * @param printed events that went to a standard stream instead
 * @param droppedByLevel events that were given up, by the name of their level
 * @param failed events that an appender, layout or filter failed on
 * @param blockedTime the time that callers spent waiting for room, summed over them
 * @param stalled whether the writer has made no progress for {@code stallTimeout}
 * @param failing whether an appender failed at its latest write
 * @param recommendedBufferSize a size that would have held every burst so far; the present size if
 *     that is 0, or if the writer is too slow for any size to help
 * @param settings each effective setting, with its origin
 * @param slowRoutes what is off the fast path or still synchronous, and why
 */
public record RingStats(
    String name,
    int bufferSize,
    int depth,
    int peakDepth,
    long queuedBytes,
    Duration oldestEventAge,
    long written,
    long printed,
    Map<String, Long> droppedByLevel,
    long failed,
    Duration blockedTime,
    boolean stalled,
    boolean failing,
    int recommendedBufferSize,
    List<String> settings,
    List<String> slowRoutes) {

  /** Returns the events dropped at all levels. */
  public long dropped() {
    return droppedByLevel.values().stream().mapToLong(Long::longValue).sum();
  }
}
