package dev.millrace.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  private final Scene scene = new Scene();

  @Test
  void theDefaultsScaleWithTheHeapAndTheBuffer() {
    Settings defaults = Settings.defaults();
    assertThat(defaults.maxBytes())
        .isEqualTo(Math.min(Runtime.getRuntime().maxMemory() / 16, 64L << 20));
    assertThat(defaults.reserve()).isEqualTo(2048);
    assertThat(defaults.origins()).containsOnlyKeys(Setting.values());
    assertThat(scene.resolveAttribute("bufferSize", "80").reserve()).isEqualTo(10);
  }

  @Test
  void aDefaultReserveFollowsEveryResize() {
    Settings resized = Settings.defaults().withBufferSize(8, "JMX").withBufferSize(800, "JMX");
    assertThat(resized.describe()).contains("bufferSize = 800 (JMX)", "reserve = 100 (default)");
  }

  @Test
  void anExplicitReserveStays() {
    assertThat(scene.resolveAttribute("reserve", "2048").withBufferSize(800, "JMX").reserve())
        .isEqualTo(2048);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, Settings.MAX_BUFFER_SIZE + 1, Integer.MIN_VALUE})
  void refusesAResizeOutOfRange(int size) {
    assertThatThrownBy(() -> Settings.defaults().withBufferSize(size, "JMX"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("bufferSize " + size + " is out of range: use 0 to 16777216");
  }

  @Test
  void auditStillWaitsForItsLineUnderASharedBufferSize() {
    scene.environment.put("MILLRACE_PROFILE", "audit");
    Settings settings = scene.resolveAttribute("bufferSize", "16k");
    assertThat(settings.bufferSize()).isEqualTo(16_384);
    assertThat(settings.overflow()).isEqualTo(Overflow.BLOCK);
    assertThat(settings.flushLevel()).isEqualTo(Integer.MAX_VALUE);
  }
}
