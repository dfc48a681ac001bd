package dev.millrace.capture;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.UUID;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.junit.jupiter.api.Test;

class ArgumentsTest {
  private final Object[] values = {
    0.1 + 0.2,
    2e-3f,
    (short) -3,
    (byte) 4,
    'é',
    new UUID(5, 6),
    Instant.EPOCH,
    Duration.ofMillis(7),
    LocalDate.of(2024, 2, 29),
    LocalDateTime.of(2024, 2, 29, 8, 0)
  };

  @Test
  void valuesAreLeftToAConsumerThatKeepsUp() {
    Object[] frozen = values.clone();

    assertThat(Arguments.freezeAll(frozen, false)).isTrue();

    assertThat(frozen).containsExactly(values);
  }

  @Test
  void forOneThatIsBehindTheyBecomeTheTextThatLog4jWouldMake() {
    Object[] frozen = values.clone();

    assertThat(Arguments.freezeAll(frozen, true)).isTrue();

    for (int i = 0; i < values.length; i++) {
      assertThat(frozen[i]).isEqualTo(ParameterizedMessage.format("{}", new Object[] {values[i]}));
    }
  }
}
