package dev.millrace.slf4j;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.logging.log4j.LogManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.slf4j.Logger;

class WeakLoggersTest {
  @Test
  @Timeout(30)
  void onlyReferencedLoggersAreKept() {
    WeakLoggers loggers = new WeakLoggers(LogManager.getContext(false));
    Logger held = loggers.get("held");
    for (int i = 0; i < 10_000; i++) {
      loggers.get("passing." + i);
    }
    while (loggers.size() > 1 && !Thread.currentThread().isInterrupted()) {
      System.gc();
      assertThat(loggers.get("held")).isSameAs(held);
    }

    assertThat(loggers.size()).isEqualTo(1);
  }
}
