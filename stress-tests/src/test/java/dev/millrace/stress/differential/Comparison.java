package dev.millrace.stress.differential;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Flavour;
import dev.millrace.stress.differential.Theatre.Turn;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Plays scenes through stock Log4j and through Millrace. The files stay in target/differential. */
final class Comparison {
  private static final Path TARGET = Path.of("target").toAbsolutePath();

  private final Path folder;
  private final List<Path> jars = new ArrayList<>();
  private final Map<String, String> properties = new HashMap<>();
  private final Map<String, String> millraceProperties = new HashMap<>();
  private List<Side> sides = List.of(Side.DROP_IN, Side.APPENDER);
  private String stderr = "";

  Comparison(String name) {
    folder = TARGET.resolve("differential").resolve(name);
    jars.add(TARGET.resolve("test-classes"));
    library("slf4j-api").library("log4j").property("log4j2.clock", SetClock.class.getName());
  }

  Comparison library(String library) {
    jars.addAll(ChildJvm.jarsOf(library));
    return this;
  }

  Comparison classPath(Path entry) {
    jars.add(entry);
    return this;
  }

  Comparison property(String name, Object value) {
    properties.put(name, value.toString());
    return this;
  }

  /** Sets a property that the oracle does not get. */
  Comparison millraceProperty(String name, Object value) {
    millraceProperties.put(name, value.toString());
    return this;
  }

  Comparison only(Side side) {
    sides = List.of(side);
    return this;
  }

  Comparison play(List<Scene> scenes) throws IOException, InterruptedException {
    emptyFolder();
    List<Turn> turns = new ArrayList<>(List.of(turn(Side.STOCK, Map.of())));
    for (Side side : sides) {
      turns.add(turn(side, millraceProperties));
    }
    Theatre.write(folder.resolve("turns"), turns);
    Theatre.write(folder.resolve("scenes"), scenes);
    ChildJvm child =
        ChildJvm.of(Flavour.BARE, Theatre.class)
            .options("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8")
            .property("user.timezone", "Asia/Kolkata")
            .args(folder);
    properties.forEach(child::property);
    ChildJvm.Result result = child.run(Duration.ofMinutes(2));
    stderr = result.stderr();
    assertThat(result.exitCode()).as(stderr).isZero();
    return this;
  }

  private void emptyFolder() throws IOException {
    try (Stream<Path> old = Files.walk(Files.createDirectories(folder))) {
      for (Path path : old.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
    Files.createDirectory(folder);
  }

  private Turn turn(Side side, Map<String, String> own) throws IOException {
    List<Path> entries = new ArrayList<>(jars);
    side.libraries.forEach(library -> entries.addAll(ChildJvm.jarsOf(library)));
    List<URL> classPath = new ArrayList<>();
    for (Path entry : entries) {
      classPath.add(entry.toUri().toURL());
    }
    return new Turn(side, classPath, own);
  }

  String stderr() {
    return stderr;
  }

  /** Each ring's name and size at the end of the scene. */
  List<String> rings(Side side, String scene) throws IOException {
    return Files.readAllLines(folder.resolve(side.name()).resolve(scene + ".rings"));
  }

  List<String> slowRoutes(Side side, String scene) throws IOException {
    return Files.readAllLines(folder.resolve(side.name()).resolve(scene + ".slow"));
  }

  /** The threads of Log4j's own queues, under the drop-in, in a scene that is {@link Counted}. */
  List<String> log4jQueues(String scene) throws IOException {
    return Files.readAllLines(folder.resolve(Side.DROP_IN.name()).resolve(scene + ".threads"));
  }

  /** The events that went through any of the drop-in's rings, in such a scene. */
  long queuedEvents(String scene) throws IOException {
    return Long.parseLong(
        Files.readString(folder.resolve(Side.DROP_IN.name()).resolve(scene + ".queued")));
  }

  /** The scene's files by name, with one char for each byte. */
  Map<String, String> files(Side side, String scene) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.list(folder.resolve(side.name()).resolve(scene))) {
      for (Path path : paths.toList()) {
        // The one difference that is allowed: the class of the SLF4J logger, where it is shown.
        String bytes =
            Files.readString(path, ISO_8859_1)
                .replace(
                    "Fqcn\":\"dev.millrace.slf4j.Millrace",
                    "Fqcn\":\"org.apache.logging.slf4j.Log4j")
                .replace("Fqcn\":\"dev.millrace.slf4j.", "Fqcn\":\"org.apache.logging.slf4j.Log4j");
        files.put(path.getFileName().toString(), bytes);
      }
    }
    return files;
  }

  /** Also fails if the oracle left a file empty, which would prove nothing. */
  void assertSameFiles(String scene) throws IOException {
    Map<String, String> expected = files(Side.STOCK, scene);
    assertThat(expected).isNotEmpty();
    List<String> differences = new ArrayList<>();
    for (Side side : sides) {
      Map<String, String> actual = files(side, scene);
      assertThat(actual.keySet()).as("%s/%s", side, scene).isEqualTo(expected.keySet());
      expected.forEach(
          (name, stock) -> {
            assertThat(stock).as("%s/%s", scene, name).isNotEmpty();
            if (!stock.equals(actual.get(name))) {
              differences.add(side + "/" + scene + "/" + name + contrast(stock, actual.get(name)));
            }
          });
    }
    assertThat(differences.stream().limit(8))
        .as("%d files differ in %s", differences.size(), folder)
        .isEmpty();
  }

  private static String contrast(String stock, String ours) {
    int at = Arrays.mismatch(stock.toCharArray(), ours.toCharArray());
    return " at byte %d\n  stock: %s\n  ours:  %s\n"
        .formatted(at, around(stock, at), around(ours, at));
  }

  private static String around(String bytes, int at) {
    String part = bytes.substring(Math.max(0, at - 70), Math.min(bytes.length(), at + 70));
    return new String(part.getBytes(ISO_8859_1), UTF_8).replace("\n", "\\n").replace("\033", "\\e");
  }
}
