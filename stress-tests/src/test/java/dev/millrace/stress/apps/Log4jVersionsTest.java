package dev.millrace.stress.apps;

import static dev.millrace.stress.apps.Orders.APP;
import static dev.millrace.stress.apps.Orders.MAIN;
import static dev.millrace.stress.apps.Orders.STATS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A Servlet class on the class path turns off Log4j's reusable events and its shutdown hook. */
@Tag("slow")
class Log4jVersionsTest {
  @TempDir Path folder;

  @ParameterizedTest(name = "Log4j {0}, Servlet class: {1}")
  @CsvSource({
    "2.24.3, false",
    "2.24.3, true",
    "2.25.5, false",
    "2.25.5, true",
    "2.26.1, false",
    "2.26.1, true"
  })
  void bothWaysInWriteThatVersionsOwnBytes(String version, boolean servlet) throws Exception {
    List<Path> container = servlet ? APP.jars("servlet") : List.of();
    String json = Orders.configuration("template-json.xml");
    Jvm stock =
        Orders.run(
            folder.resolve("stock"), json, "-cp", App.path(Orders.stock(version), container), MAIN);
    assertThat(stock.file("json.log")).contains("\"ecs.version\"");

    String dropInPath =
        App.path(
            List.of(APP.jar()),
            APP.dependencies("(slf4j|millrace).*"),
            APP.jars("log4j-" + version),
            container);
    Jvm dropIn = Orders.run(folder.resolve("drop-in"), json, STATS, "-cp", dropInPath, MAIN);
    Orders.assertSameFiles(dropIn, stock);
    Orders.assertAllQueued(dropIn);
    assertThat(dropIn.stdout()).contains("slowRoutes=[]").hasLineCount(1);
    assertThat(dropIn.stderr()).isEmpty();

    String wrappedPath =
        App.path(
            Orders.stock(version), APP.dependencies("millrace-(appender|config).*"), container);
    Jvm wrapped =
        Orders.run(
            folder.resolve("wrapped"),
            Orders.configuration("template-json.xml", "wrapped.xml"),
            "-cp",
            wrappedPath,
            MAIN);
    Orders.assertSameFiles(wrapped, stock);
    assertThat(wrapped.stdout() + wrapped.stderr()).isEmpty();
  }
}
