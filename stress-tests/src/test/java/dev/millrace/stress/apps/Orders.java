package dev.millrace.stress.apps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs the application in {@code apps/plain} under a fixed clock, and judges what it wrote. */
final class Orders {
  static final App APP = new App("plain");
  static final String MAIN = "shop.Orders";
  static final String STATS = "-Dstats=true";
  static final String LOG4J = "2.26.1";

  private Orders() {}

  /** The option that selects {@code plain/log4j2.xml}, with the given files laid over it. */
  static String configuration(String... overlays) {
    Stream<String> files = Stream.concat(Stream.of("plain/log4j2.xml"), Stream.of(overlays));
    return "-Dlog4j2.configurationFile="
        + String.join(",", files.map(file -> App.resource(file).toString()).toList());
  }

  static Jvm run(Path folder, String... arguments) throws IOException, InterruptedException {
    return runOn(Jvm.THIS_JDK, folder, arguments);
  }

  static Jvm runOn(Path javaHome, Path folder, String... arguments)
      throws IOException, InterruptedException {
    List<String> all = new ArrayList<>(List.of("-Dlog4j2.clock=shop.FixedClock"));
    all.addAll(List.of(arguments));
    return Jvm.start(javaHome, folder, all).succeeds();
  }

  /** The application with Log4j's own SLF4J bridge, and nothing of Millrace. */
  static List<Path> stock(String version) {
    return Stream.of(
            List.of(APP.jar()),
            APP.dependencies("slf4j-api.*"),
            APP.jars("bridge-" + version),
            APP.jars("log4j-" + version))
        .flatMap(List::stream)
        .toList();
  }

  static Jvm runStock(Path folder) throws IOException, InterruptedException {
    return run(folder.resolve("stock"), configuration(), "-cp", App.path(stock(LOG4J)), MAIN);
  }

  static void assertSameFiles(Jvm actual, Jvm stock) {
    for (String file : List.of("app.log", "located.log", "json.log")) {
      assertThat(stock.file(file)).contains("shop opens", "no shelf", "shop closes");
      assertThat(actual.file(file)).as(file).isEqualTo(stock.file(file));
    }
  }

  /** For a run with {@link #STATS}: each of its calls went through the ring. */
  static void assertAllQueued(Jvm actual) {
    assertThat(actual.stdout()).contains("name=default", "written=27,", "failed=0,");
  }
}
