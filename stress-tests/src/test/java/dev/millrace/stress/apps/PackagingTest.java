package dev.millrace.stress.apps;

import static dev.millrace.stress.apps.Orders.APP;
import static dev.millrace.stress.apps.Orders.MAIN;
import static dev.millrace.stress.apps.Orders.STATS;
import static dev.millrace.stress.apps.Orders.configuration;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The module path, shaded jars, a trimmed runtime and the newest JDK. */
@Tag("slow")
class PackagingTest {
  private static final String MODULE = "shop/" + MAIN;
  private static final String OPENS =
      "--add-opens=org.apache.logging.log4j.core/org.apache.logging.log4j.core.config=dev.millrace";

  @TempDir Path folder;

  @Test
  void modulePathNeedsNoFlagAndNamesTheOneThatMakesItFaster() throws Exception {
    String stockPath = App.path(Orders.stock(Orders.LOG4J));
    Jvm stock = Orders.run(folder.resolve("stock"), configuration(), "-p", stockPath, "-m", MODULE);

    Jvm closed = Orders.run(folder, configuration(), STATS, "-p", APP.classPath(), "-m", MODULE);
    assertQuietlyTheSame(closed, stock);
    assertThat(closed.stdout()).contains(OPENS);

    Jvm open =
        Orders.run(
            folder.resolve("open"),
            configuration(),
            STATS,
            OPENS,
            "-p",
            APP.classPath(),
            "-m",
            MODULE);
    assertQuietlyTheSame(open, stock);
    assertThat(open.stdout()).contains("slowRoutes=[]");
  }

  @Test
  void shadedJarWithTheTransformersIsLikeTheClassPath() throws Exception {
    Jvm jvm =
        Orders.run(folder, configuration(), STATS, "-jar", APP.built("merged.jar").toString());

    assertQuietlyTheSame(jvm, Orders.runStock(folder));
    assertThat(jvm.stdout()).contains("slowRoutes=[]");
  }

  @Test
  void shadedJarWithoutThemLosesNothingAndNamesTheMend() throws Exception {
    Jvm jvm =
        Orders.run(folder, configuration(), STATS, "-jar", APP.built("unmerged.jar").toString());

    assertThat(jvm.stderr())
        .containsOnlyOnce("Millrace: ")
        .contains("Log4j2PluginCacheFileTransformer");
    Orders.assertSameFiles(jvm, Orders.runStock(folder));
    Orders.assertAllQueued(jvm);
  }

  @Test
  void shadedJarThatLostOurProviderSaysThatNothingIsQueued() throws Exception {
    Jvm jvm = Orders.run(folder, configuration(), "-jar", APP.built("displaced.jar").toString());

    assertThat(jvm.stderr())
        .hasLineCount(1)
        .contains("queues nothing", "ServicesResourceTransformer");
    Orders.assertSameFiles(jvm, Orders.runStock(folder));
  }

  @Test
  void runsOnAnImageWithoutUnsafeOrManagement() throws Exception {
    Path image = folder.resolve("image");
    String log4jNeeds = "java.desktop,java.naming,java.xml";
    String[] trimmed = {"--add-modules", log4jNeeds, "--output", image.toString()};
    assertThat(ToolProvider.findFirst("jlink").orElseThrow().run(System.out, System.err, trimmed))
        .isZero();
    String stockPath = App.path(Orders.stock(Orders.LOG4J));
    Jvm stock =
        Orders.runOn(image, folder.resolve("stock"), configuration(), "-cp", stockPath, MAIN);

    Jvm jvm = Orders.runOn(image, folder, configuration(), STATS, "-cp", APP.classPath(), MAIN);

    assertQuietlyTheSame(jvm, stock);
    assertThat(jvm.stdout()).contains("slowRoutes=[]");
  }

  @Test
  void startsOnJdk25WithNoWarning() throws Exception {
    String named = System.getenv("JAVA25_HOME");
    assumeTrue(named != null || Runtime.version().feature() >= 25, "JAVA25_HOME is not set");
    Path jdk = named != null ? Path.of(named) : Jvm.THIS_JDK;

    Jvm jvm = Orders.runOn(jdk, folder, configuration(), STATS, "-cp", APP.classPath(), MAIN);

    assertQuietlyTheSame(jvm, Orders.runStock(folder));
    assertThat(jvm.stdout()).contains("slowRoutes=[]");
    assertThat(Jvm.start(jdk, folder.resolve("version"), List.of("--version")).succeeds().stdout())
        .containsPattern("^\\S+ (2[5-9]|[3-9]\\d)");
  }

  private static void assertQuietlyTheSame(Jvm actual, Jvm stock) {
    assertThat(actual.stderr()).isEmpty();
    assertThat(actual.stdout()).hasLineCount(1);
    Orders.assertSameFiles(actual, stock);
    Orders.assertAllQueued(actual);
  }
}
