package dev.millrace.stress.apps;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real Java agent, with nothing that could reach the network turned on. */
@Tag("slow")
class OpenTelemetryTest {
  private static final App APP = new App("traced");

  @Test
  void traceIdsAndLogExportStillWork(@TempDir Path folder) throws Exception {
    Jvm jvm =
        Jvm.start(
                folder,
                "-javaagent:" + APP.jars("agent").get(0),
                "-Dotel.logs.exporter=console",
                "-Dotel.traces.exporter=none",
                "-Dotel.metrics.exporter=none",
                "-Dotel.java.enabled.resource.providers="
                    + "io.opentelemetry.sdk.autoconfigure.EnvironmentResourceProvider",
                "-Dotel.resource.providers.aws.enabled=false",
                "-Dotel.resource.providers.azure.enabled=false",
                "-Dotel.resource.providers.gcp.enabled=false",
                "-Dotel.resource.providers.cloudfoundry.enabled=false",
                "-cp",
                APP.classPath(),
                "shop.Traced")
            .succeeds();

    List<String> lines = jvm.file("app.log").lines().toList();
    assertThat(lines).hasSize(7).doesNotHaveDuplicates().endsWith(" |outside");
    for (String line : lines.subList(0, 6)) {
      assertThat(line).matches("(?!0{32})(\\p{XDigit}{32} \\p{XDigit}{16})\\|\\w+ in \\1");
      String[] idsAndMessage = line.split("\\|", 2);
      assertThat(jvm.stdout())
          .containsOnlyOnce("INFO '" + idsAndMessage[1] + "' : " + idsAndMessage[0]);
    }
    assertThat(jvm.stdout())
        .containsOnlyOnce("INFO 'outside'")
        .contains("written=7,", "OpenTelemetryAgent");
    assertThat(jvm.stderr()).doesNotContain("Millrace: ", "ERROR");
  }
}
