package dev.millrace.stress.differential;

import java.time.Duration;
import java.time.Instant;
import org.apache.logging.log4j.core.time.MutableInstant;
import org.apache.logging.log4j.core.time.PreciseClock;

/** Log4j's clock on every side. Only the thread that plays a scene moves it. */
public final class SetClock implements PreciseClock {
  /** Later than any real file's date, which Log4j's time policy starts from. */
  private static final Instant START = Instant.parse("2096-02-28T23:58:59.987654321Z");

  private static volatile Instant now = START;

  static void reset() {
    now = START;
  }

  static void advance(Duration by) {
    now = now.plus(by);
  }

  @Override
  public long currentTimeMillis() {
    return now.toEpochMilli();
  }

  @Override
  @SuppressWarnings("JavaInstantGetSecondsGetNano")
  public void init(MutableInstant instant) {
    Instant time = now;
    instant.initFromEpochSecond(time.getEpochSecond(), time.getNano());
  }
}
