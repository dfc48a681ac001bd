package dev.millrace.stress.apps;

import static dev.millrace.stress.apps.Orders.APP;
import static dev.millrace.stress.apps.Orders.MAIN;
import static dev.millrace.stress.apps.Orders.STATS;
import static dev.millrace.stress.apps.Orders.configuration;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Jars that a migration left on the class path, before Millrace's and after them. */
@Tag("slow")
class RivalsTest {
  private static final App STOCK_BOOT = new App("boot-logback");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void log4jsOwnProviderGetsOneMessageAndLosesNothing(boolean rivalFirst) throws Exception {
    Jvm jvm = runWith(APP.jars("bridge-" + Orders.LOG4J), rivalFirst);

    assertThat(jvm.stderr())
        .containsOnlyOnce("Millrace: ")
        .containsOnlyOnce("<artifactId>log4j-slf4j2-impl</artifactId>");
    Orders.assertSameFiles(jvm, Orders.runStock(folder));
    Orders.assertAllQueued(jvm);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void log4jToSlf4jMakesNoCircle(boolean rivalFirst) throws Exception {
    Jvm jvm = runWith(APP.jars("log4j-to-slf4j"), rivalFirst);

    Orders.assertSameFiles(jvm, Orders.runStock(folder));
    Orders.assertAllQueued(jvm);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void stockSpringBootIsToldTheOneExclusion(boolean logbackFirst) throws Exception {
    List<Path> ours = STOCK_BOOT.dependencies("millrace.*");
    List<Path> rest = STOCK_BOOT.dependencies("(?!millrace).*");
    Jvm jvm = startBoot(logbackFirst ? App.path(rest, ours) : App.path(ours, rest));
    int exitCode = jvm.awaitExit();

    assertThat(jvm.stderr())
        .containsOnlyOnce("Millrace: ")
        .containsOnlyOnce("<artifactId>spring-boot-starter-logging</artifactId>");
    // Boot itself refuses to start with Logback present and another provider chosen.
    assertThat(exitCode).isEqualTo(logbackFirst ? 0 : 1);
    if (logbackFirst) {
      assertThat(jvm.stdout()).containsPattern(": Started StockShop(?s).*: shop opens");
    }
  }

  @Test
  void andThatExclusionIsEnough() throws Exception {
    String left = App.path(STOCK_BOOT.dependencies("(?!logback|log4j-to-slf4j|jul-to-slf4j).*"));
    Jvm jvm = startBoot(left).succeeds();

    assertThat(jvm.stdout()).containsPattern(": Started StockShop(?s).*: shop opens");
    assertThat(jvm.stderr()).isEmpty();
  }

  private Jvm startBoot(String libraries) throws Exception {
    String path = STOCK_BOOT.jar() + File.pathSeparator + libraries;
    return Jvm.start(folder, "-cp", path, "shop.StockShop");
  }

  private Jvm runWith(List<Path> rival, boolean rivalFirst) throws Exception {
    List<Path> app = List.of(APP.jar());
    String path =
        rivalFirst ? App.path(app, rival, APP.jars("lib")) : App.path(app, APP.jars("lib"), rival);
    return Orders.run(folder, configuration(), STATS, "-cp", path, MAIN);
  }
}
