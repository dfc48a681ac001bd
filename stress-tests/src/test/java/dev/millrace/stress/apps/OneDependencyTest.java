package dev.millrace.stress.apps;

import static dev.millrace.stress.apps.Orders.APP;
import static dev.millrace.stress.apps.Orders.MAIN;
import static dev.millrace.stress.apps.Orders.STATS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A project of its own, whose only dependency is {@code millrace-slf4j}. */
@Tag("slow")
class OneDependencyTest {
  @TempDir Path folder;

  @Test
  void getsOnlyMillraceSlf4jAndLog4j() {
    assertThat(APP.jars("lib"))
        .map(jar -> jar.getFileName().toString().replaceFirst("-\\d.*", ""))
        .containsExactlyInAnyOrder(
            "millrace-slf4j",
            "millrace-appender",
            "millrace-config",
            "slf4j-api",
            "log4j-api",
            "log4j-core");
  }

  @Test
  void logsInfoAndAboveToTheConsoleWithNoConfiguration() throws Exception {
    Jvm jvm = Orders.run(folder, "-cp", APP.classPath(), MAIN);

    assertThat(jvm.stdout())
        .contains("[main] INFO  shop.Orders - shop opens", "INFO  shop.json - shop closes")
        .doesNotContain("hidden");
    assertThat(jvm.stderr()).isEmpty();
  }

  @Test
  void findsALog4j2XmlOnTheClassPath() throws Exception {
    String path = App.path(List.of(App.resource("plain"), APP.jar()), APP.jars("lib"));
    Jvm jvm = Orders.run(folder, STATS, "-cp", path, MAIN);

    Orders.assertSameFiles(jvm, Orders.runStock(folder));
    Orders.assertAllQueued(jvm);
    assertThat(jvm.stderr()).isEmpty();
  }

  @Test
  void readsLog4jsPropertyFileAndNamesATypoInIt() throws Exception {
    Files.writeString(
        folder.resolve("log4j2.component.properties"),
        """
        millrace.default.buffer_size=77
        millrace.stall-timeout=7s
        millrace.overflw=drop
        """);
    String path = App.path(List.of(folder, APP.jar()), APP.jars("lib"));
    Jvm jvm = Orders.run(folder, Orders.configuration(), STATS, "-cp", path, MAIN);

    Orders.assertAllQueued(jvm);
    assertThat(jvm.stdout())
        .contains("bufferSize=77,", "application property millrace.stall-timeout");
    assertThat(jvm.stderr())
        .hasLineCount(1)
        .contains("millrace.overflw", "The nearest name is millrace.overflow.");
  }
}
