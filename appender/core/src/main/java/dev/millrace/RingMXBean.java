package dev.millrace;

import java.util.List;
import java.util.Map;

/**
 * A ring, as {@code dev.millrace:type=Ring,name=<ring>}. Each attribute is described at the
 * matching part of {@link RingStats}.
 */
public interface RingMXBean {
  /**
   * Resizes the ring under load, with nothing lost or reordered. The size holds until the next
   * reload.
   *
   * @throws IllegalArgumentException if it is negative or above the limit
   */
  void setBufferSize(int bufferSize);

  int getBufferSize();

  int getDepth();

  int getPeakDepth();

  long getQueuedBytes();

  long getOldestEventAgeMillis();

  long getWritten();

  long getPrinted();

  long getDropped();

  Map<String, Long> getDroppedByLevel();

  long getFailed();

  long getBlockedMillis();

  boolean isStalled();

  boolean isFailing();

  int getRecommendedBufferSize();

  List<String> getSettings();

  List<String> getSlowRoutes();
}
