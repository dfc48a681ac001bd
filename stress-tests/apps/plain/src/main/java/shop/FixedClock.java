package shop;

import org.apache.logging.log4j.core.util.Clock;

/** Makes two runs comparable byte for byte. */
public final class FixedClock implements Clock {
  @Override
  public long currentTimeMillis() {
    return 1_700_000_000_123L;
  }
}
