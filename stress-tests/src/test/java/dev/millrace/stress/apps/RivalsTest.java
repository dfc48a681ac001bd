package dev.millrace.stress.apps;

import static dev.millrace.stress.apps.Orders.APP;
import static dev.millrace.stress.apps.Orders.MAIN;
import static dev.millrace.stress.apps.Orders.STATS;
import static dev.millrace.stress.apps.Orders.configuration;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.apache.logging.log4j.core.selector.ClassLoaderContextSelector;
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
    Jvm jvm = logbackFirst ? startBoot(rest, ours) : startBoot(ours, rest);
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
    List<Path> left = STOCK_BOOT.dependencies("(?!logback|log4j-to-slf4j|jul-to-slf4j).*");
    Jvm jvm = startBoot(left, List.of()).succeeds();

    assertThat(jvm.stdout()).containsPattern(": Started StockShop(?s).*: shop opens");
    assertThat(jvm.stderr()).isEmpty();
  }

  @Test
  void aSelectorThatCannotBeTakenOverIsNamed() throws Exception {
    String selector = "-Dlog4j2.contextSelector=" + OwnSelector.class.getName();
    String path =
        App.path(
            List.of(Path.of("target/test-classes").toAbsolutePath(), APP.jar()), APP.jars("lib"));
    Jvm jvm = Orders.run(folder, configuration(), selector, "-cp", path, MAIN);

    assertThat(jvm.stderr()).hasLineCount(1).contains("queues nothing", "OwnSelector");
    Orders.assertSameFiles(jvm, Orders.runStock(folder));
  }

  /** An application's own way of choosing logger contexts. */
  public static final class OwnSelector extends ClassLoaderContextSelector {}

  private Jvm startBoot(List<Path> first, List<Path> second) throws Exception {
    String path = App.path(List.of(STOCK_BOOT.jar()), first, second);
    return Jvm.start(folder, "-cp", path, "shop.StockShop");
  }

  private Jvm runWith(List<Path> rival, boolean rivalFirst) throws Exception {
    List<Path> app = List.of(APP.jar());
    String path =
        rivalFirst ? App.path(app, rival, APP.jars("lib")) : App.path(app, APP.jars("lib"), rival);
    return Orders.run(folder, configuration(), STATS, "-cp", path, MAIN);
  }
}
