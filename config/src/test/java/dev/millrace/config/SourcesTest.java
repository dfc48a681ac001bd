package dev.millrace.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesTest {
  private final Scene scene = new Scene();

  @Test
  void eachSourceYieldsToTheOneAbove() {
    assertBufferSize("16384 (default)");
    scene.xml.put("profile", "low-memory");
    assertBufferSize("1024 (profile low-memory)");
    scene.xml.put("buffersize", "1");
    assertBufferSize("1 (XML attribute buffersize)");
    scene.application.put("millrace.buffer-size", "2");
    assertBufferSize("2 (application property millrace.buffer-size)");
    scene.application.put("millrace.audit-log.buffer_size", "3");
    assertBufferSize("3 (application property millrace.audit-log.buffer_size)");
    scene.environment.put("MILLRACE_BUFFER_SIZE", "4");
    assertBufferSize("4 (environment variable MILLRACE_BUFFER_SIZE)");
    scene.environment.put("MILLRACE_AUDIT_LOG_BUFFER_SIZE", "5");
    assertBufferSize("5 (environment variable MILLRACE_AUDIT_LOG_BUFFER_SIZE)");
    scene.properties.put("millrace.bufferSize", "6");
    assertBufferSize("6 (system property millrace.bufferSize)");
    scene.properties.put("Millrace.auditLog.BUFFER_SIZE", "7");
    assertBufferSize("7 (system property Millrace.auditLog.BUFFER_SIZE)");
    assertThat(scene.resolve("other").bufferSize()).isEqualTo(6);
    assertThat(scene.checkNames("audit-log")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "millrace.maxWait",
        "millrace.max-wait",
        "millrace.auditLog.maxWait",
        "millrace.auditLog.max-wait",
        "millrace.audit-log.max-wait"
      })
  void asksAnApplicationThatCannotListItsNames(String name) {
    Sources sources = new Sources(Map.of(), Map.of(), Map.of(name, "3ms")::get, List.of());
    assertThat(
            SettingsResolver.resolve("auditLog", Map.of(), sources, scene.problems::add).maxWait())
        .isEqualTo(Duration.ofMillis(3));
  }

  @Test
  void aBadValueFallsToTheNextSourceAndIsReportedOnce() {
    scene.environment.put("MILLRACE_MAX_WAIT", "250");
    scene.application.put("millrace.max-wait", "250");
    assertThat(scene.resolveAttribute("maxWait", "2ms").maxWait()).isEqualTo(Duration.ofMillis(2));
    assertThat(scene.problems)
        .containsExactly(
            "Ring \"async\": maxWait \"250\" (environment variable MILLRACE_MAX_WAIT) has no unit: write 250ms or 250s. Using 2ms (XML attribute maxWait).");
  }

  @Test
  void offOverridesAJournalFromALowerSource() {
    scene.environment.put("MILLRACE_JOURNAL", "off");
    assertThat(scene.resolveAttribute("journal", "journal").journal()).isNull();
  }

  @Test
  void anApplicationThatThrowsIsPassedOver() {
    Sources sources =
        new Sources(
            Map.of(),
            Map.of(),
            name -> {
              if (Names.canonical(name).equals("millracebuffersize")) {
                throw new IllegalArgumentException("no placeholder SIZE");
              }
              return null;
            },
            List.of());
    assertThat(
            SettingsResolver.resolve("a", Map.of("bufferSize", "9"), sources, scene.problems::add)
                .bufferSize())
        .isEqualTo(9);
    assertThat(scene.problems)
        .singleElement()
        .asString()
        .contains("millrace.bufferSize", "no placeholder SIZE");
  }

  @Test
  void reportsTwoSpellingsThatDisagree() {
    scene.properties.put("millrace.buffer-size", "1");
    scene.properties.put("millrace.bufferSize", "2");
    assertThat(scene.resolve("async").bufferSize()).isEqualTo(1);
    assertThat(scene.problems)
        .singleElement()
        .asString()
        .containsSubsequence("millrace.buffer-size", "millrace.bufferSize", "the first wins");
  }

  @Test
  void takesOnlyItsOwnPropertiesFromTheProcess() {
    System.setProperty("millrace.probe.reserve", "5");
    try {
      Sources sources = Sources.ofProcess(name -> null, List.of());
      assertThat(sources.systemProperties())
          .containsEntry("millrace.probe.reserve", "5")
          .doesNotContainKey("java.home");
    } finally {
      System.clearProperty("millrace.probe.reserve");
    }
  }

  private void assertBufferSize(String expected) {
    assertThat(scene.resolve("audit-log").describe()).contains("bufferSize = " + expected);
  }
}
