package dev.millrace.config;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnknownNamesTest {
  private final Scene scene = new Scene();

  @ParameterizedTest
  @CsvSource({
    "buferSize,bufferSize",
    "ringBufferSize,bufferSize",
    "overlfow,overflow",
    "includeLocaton,includeLocation"
  })
  void aMistypedAttributeGetsTheNearestName(String typed, String real) {
    assertThat(scene.resolveAttribute(typed, "1")).isEqualTo(Settings.defaults());
    assertThat(scene.problems)
        .singleElement()
        .asString()
        .contains(typed)
        .endsWith("The nearest name is " + real + ".");
  }

  @Test
  void suggestsANameInTheSpellingOfItsSource() {
    scene.properties.put("millrace.audit-log.maxWiat", "1ms");
    scene.environment.put("MILLRACE_BUFER_SIZE", "1");
    scene.application.put("millrace.adit-log.overflow", "drop");
    assertThat(scene.checkNames("audit-log", "default"))
        .containsExactly(
            "The system property \"millrace.audit-log.maxWiat\" is not a setting, and is ignored. The nearest name is millrace.audit-log.maxWait.",
            "The environment variable \"MILLRACE_BUFER_SIZE\" is not a setting, and is ignored. The nearest name is MILLRACE_BUFFER_SIZE.",
            "The application property \"millrace.adit-log.overflow\" names an unknown ring (known: audit-log, default), and is ignored. The nearest name is millrace.audit-log.overflow.");
  }

  @Test
  void aNameThatTheApplicationRepeatsIsReportedOnce() {
    scene.environment.put("MILLRACE_SIZE", "1");
    scene.application.put("MILLRACE_SIZE", "1");
    assertThat(scene.checkNames()).singleElement().asString().contains("environment variable");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "MILLRACE_SERVICE_HOST",
        "MILLRACE_SERVICE_PORT",
        "MILLRACE_SERVICE_PORT_HTTP",
        "MILLRACE_PORT",
        "MILLRACE_PORT_8080_TCP",
        "MILLRACE_PORT_8080_TCP_PORT",
        "MILLRACE_DEMO_PORT_53_UDP_ADDR",
        "MILLRACE_DEMO_PORT_80_TCP_PROTO",
        "MILLRACES_SIZE",
        "MILLRACE",
        "PATH"
      })
  void leavesOtherVariablesAlone(String name) {
    scene.environment.put(name, "x");
    scene.application.put(name, "x");
    assertThat(scene.checkNames("default")).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void noSettingEndsWithAnother(Setting setting) {
    assertThat(Setting.values())
        .filteredOn(other -> Names.canonical(other.key()).endsWith(Names.canonical(setting.key())))
        .containsExactly(setting);
  }
}
