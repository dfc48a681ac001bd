package dev.millrace.engine;

import dev.millrace.RingMXBean;
import java.util.List;
import java.util.Map;

/** A ring's stats, one attribute at a time. */
final class RingBean implements RingMXBean {
  private final Mill mill;

  RingBean(Mill mill) {
    this.mill = mill;
  }

  @Override
  public void setBufferSize(int bufferSize) {
    mill.resize(bufferSize, "JMX");
  }

  @Override
  public int getBufferSize() {
    return Health.of(mill).bufferSize();
  }

  @Override
  public int getDepth() {
    return Health.of(mill).depth();
  }

  @Override
  public int getPeakDepth() {
    return Health.of(mill).peakDepth();
  }

  @Override
  public long getQueuedBytes() {
    return Health.of(mill).queuedBytes();
  }

  @Override
  public long getOldestEventAgeMillis() {
    return Health.of(mill).oldestEventAge().toMillis();
  }

  @Override
  public long getWritten() {
    return Health.of(mill).written();
  }

  @Override
  public long getPrinted() {
    return Health.of(mill).printed();
  }

  @Override
  public long getDropped() {
    return Health.of(mill).dropped();
  }

  @Override
  public Map<String, Long> getDroppedByLevel() {
    return Health.of(mill).droppedByLevel();
  }

  @Override
  public long getFailed() {
    return Health.of(mill).failed();
  }

  @Override
  public long getBlockedMillis() {
    return Health.of(mill).blockedTime().toMillis();
  }

  @Override
  public boolean isStalled() {
    return Health.of(mill).stalled();
  }

  @Override
  public boolean isFailing() {
    return Health.of(mill).failing();
  }

  @Override
  public int getRecommendedBufferSize() {
    return Health.of(mill).recommendedBufferSize();
  }

  @Override
  public List<String> getSettings() {
    return Health.of(mill).settings();
  }

  @Override
  public List<String> getSlowRoutes() {
    return Health.of(mill).slowRoutes();
  }
}
