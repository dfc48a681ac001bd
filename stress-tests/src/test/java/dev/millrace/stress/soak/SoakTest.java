package dev.millrace.stress.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.Launcher;
import org.junit.jupiter.api.Test;

class SoakTest {
  @Test
  void theBooksBalanceAndTheOrderHolds() {
    assertThat(Launcher.run("soak", "--duration", "PT3S")).isZero();
  }
}
