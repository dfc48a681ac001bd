package dev.millrace.engine;

import dev.millrace.RingMXBean;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A ring's health, one attribute at a time, so that reading a counter costs only that. */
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
    return mill.settings().bufferSize();
  }

  @Override
  public int getDepth() {
    return mill.channel.ring().depth();
  }

  @Override
  public int getPeakDepth() {
    return mill.channel.ring().peakDepth();
  }

  @Override
  public long getQueuedBytes() {
    return mill.channel.ring().queuedBytes();
  }

  @Override
  public long getOldestEventAgeMillis() {
    return Health.oldestAge(mill).toMillis();
  }

  @Override
  public long getWritten() {
    return mill.books.written();
  }

  @Override
  public long getPrinted() {
    return mill.books.printed();
  }

  @Override
  public long getDropped() {
    return mill.books.dropped();
  }

  @Override
  public Map<String, Long> getDroppedByLevel() {
    return mill.books.droppedByLevel();
  }

  @Override
  public long getFailed() {
    return mill.books.failed();
  }

  @Override
  public long getBlockedMillis() {
    return TimeUnit.NANOSECONDS.toMillis(mill.books.blockedNanos());
  }

  @Override
  public boolean isStalled() {
    return mill.pulse.isStalled();
  }

  @Override
  public boolean isFailing() {
    return mill.dispatcher.isFailing();
  }

  @Override
  public int getRecommendedBufferSize() {
    return Health.recommendedSize(mill);
  }

  @Override
  public List<String> getSettings() {
    return mill.settings().describe();
  }

  @Override
  public List<String> getSlowRoutes() {
    return Health.slowRoutes(mill);
  }
}
