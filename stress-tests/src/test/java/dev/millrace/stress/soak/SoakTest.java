package dev.millrace.stress.soak;

import org.junit.jupiter.api.Test;
import dev.millrace.stress.Launcher;
import static org.assertj.core.api.Assertions.assertThat;


class SoakTest {
  @Test
  void theBooksBalanceAndTheOrderHolds() {
    assertThat(Launcher.run("soak", "--duration", "PT3S")).isZero();
  }
}
