package dev.millrace.stress.apps;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One of the projects under {@code stress-tests/apps}, as the build left it. */
record App(String name) {
  Path built(String file) {
    return Path.of("apps", name, "target", file).toAbsolutePath();
  }

  Path jar() {
    return built("app.jar");
  }

  /** The jars in a folder of the build; {@code lib} holds the declared dependencies. */
  List<Path> jars(String folder) {
    try (Stream<Path> jars = Files.list(built(folder))) {
      return jars.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Run mvn -Pslow verify, which builds " + name, e);
    }
  }

  List<Path> dependencies(String namePattern) {
    return jars("lib").stream()
        .filter(jar -> jar.getFileName().toString().matches(namePattern))
        .toList();
  }

  /** The application and its dependencies. */
  String classPath() {
    return path(List.of(jar()), jars("lib"));
  }

  @SafeVarargs
  static String path(List<Path>... parts) {
    Stream<Path> entries = Stream.empty();
    for (List<Path> part : parts) {
      entries = Stream.concat(entries, part.stream());
    }
    return entries.map(Path::toString).collect(joining(File.pathSeparator));
  }

  /** A file or folder among this package's test resources. */
  static Path resource(String name) {
    return Path.of(URI.create(App.class.getResource(name).toString()));
  }
}
