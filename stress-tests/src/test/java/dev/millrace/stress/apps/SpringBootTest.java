package dev.millrace.stress.apps;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A web service with the actuator, as an executable jar. Each start is slow, so it checks much. */
@Tag("slow")
class SpringBootTest {
  private static final String WARNINGS = "log4j2_events_total{level=\"warn\"}";
  private static final String WRITTEN = "millrace_events_written_total{ring=\"default\"}";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"boot-3", "boot-4"})
  void defaultConfigurationIsOnTheFastPath(String app) throws Exception {
    properties("logging.file.name=shop.log", "millrace.buffer-size=20000");
    try (Jvm jvm = Jvm.start(folder, "-jar", new App(app).jar().toString())) {
      BootShop shop = new BootShop(jvm);
      checkMetrics(shop);
      useLevelsAndApis(shop);
      assertThat(shop.get("/stats")).contains("bufferSize=20000,", "failed=0,", "slowRoutes=[]");
      jvm.terminate();

      assertThat(jvm.stderr()).isEmpty();
      assertThat(jvm.stdout())
          .containsPattern(
              "(?m)^\\d{4}-\\S{19,24}  WARN \\d+ --- \\[shop] \\[.{15}] s\\.Shop {34} : warning 0$");
      checkLog(jvm.stdout());
      checkLog(jvm.file("shop.log"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"boot-3", "boot-4"})
  void log4j2SpringXmlTakesSettingsFromApplicationProperties(String app) throws Exception {
    properties(
        "spring.profiles.active=audited",
        "millrace.bufferSize=30000",
        "millrace.audit-trail.buffer-size=40000",
        "millrace.default.stall_timeout=7s",
        "millrace.overflw=drop");
    String path = App.path(List.of(App.resource("spring"), new App(app).jar()));
    try (Jvm jvm =
        Jvm.start(folder, "-cp", path, "org.springframework.boot.loader.launch.JarLauncher")) {
      BootShop shop = new BootShop(jvm);
      checkMetrics(shop);
      useLevelsAndApis(shop);
      assertThat(shop.scrape())
          .containsEntry("millrace_buffer_size{ring=\"default\"}", 30000.0)
          .containsEntry("millrace_buffer_size{ring=\"auditTrail\"}", 40000.0);
      assertThat(shop.get("/stats"))
          .contains("application property millrace.default.stall_timeout");
      jvm.terminate();

      assertThat(jvm.stderr())
          .hasLineCount(1)
          .contains(
              "application property", "millrace.overflw", "nearest name is millrace.overflow.");
      assertThat(jvm.stdout()).contains("shop WARN Shop warning 0");
      checkLog(jvm.stdout());
      checkLog(jvm.file("audit.log"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"boot-3", "boot-4"})
  void structuredLoggingWorks(String app) throws Exception {
    properties("logging.structured.format.console=ecs");
    try (Jvm jvm = Jvm.start(folder, "-jar", new App(app).jar().toString())) {
      BootShop shop = new BootShop(jvm);
      checkMetrics(shop);
      useLevelsAndApis(shop);
      jvm.terminate();

      assertThat(jvm.stderr()).isEmpty();
      assertThat(jvm.stdout().lines()).allMatch(line -> line.matches("\\{\"@timestamp\":.*}"));
      assertThat(jvm.stdout().lines().filter(line -> line.contains("api fluent")))
          .singleElement()
          .asString()
          .contains("\"till\":\"4\"", "\"name\":\"http-nio-", "\"type\":\"java.lang.Exception\"");
      checkLog(jvm.stdout());
    }
  }

  private static void checkMetrics(BootShop shop) throws Exception {
    Map<String, Double> before = shop.scrape();
    shop.get("/warn?times=5000");
    Map<String, Double> after = shop.scrape();

    assertThat(after.get(WARNINGS) - before.get(WARNINGS)).isEqualTo(5000);
    assertThat(after.get(WRITTEN) - before.get(WRITTEN)).isEqualTo(5000);
    assertThat(after.values()).doesNotContain(Double.NaN);
    assertThat(after.get("millrace_depth_peak{ring=\"default\"}")).isPositive();
    assertThat(metricNames(after.keySet().toString()))
        .isEqualTo(metricNames(Files.readString(Path.of("../docs/monitoring.md"))));
  }

  private static Set<String> metricNames(String text) {
    return Pattern.compile("millrace_\\w+")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(toSet());
  }

  private static void useLevelsAndApis(BootShop shop) throws Exception {
    shop.get("/debug?logger=shop.verbose&text=by-property");
    shop.get("/debug?logger=shop.quiet&text=hidden");
    shop.setLevel("shop.quiet", "DEBUG");
    shop.get("/debug?logger=shop.quiet&text=by-actuator");
    shop.setLevel("shop.verbose", "INFO");
    shop.get("/debug?logger=shop.verbose&text=hidden");
    shop.get("/apis");
  }

  private static void checkLog(String log) {
    assertThat(log.split("warning \\d", -1)).hasSize(5000 + 1);
    assertThat(log.split("closing \\d", -1)).hasSize(1000 + 1);
    assertThat(log.replaceAll("(?m)^.*(warning|closing) \\d.*\\R", ""))
        .doesNotContain("debug hidden")
        .containsSubsequence(
            "Starting Shop",
            "debug by-property",
            "debug by-actuator",
            "api slf4j",
            "api log4j",
            "api jul",
            "api commons",
            "api fluent",
            "no stock",
            "shop is closed");
  }

  private void properties(String... lines) throws Exception {
    Files.write(folder.resolve("application.properties"), List.of(lines));
  }
}
