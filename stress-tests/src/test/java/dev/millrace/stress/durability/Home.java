package dev.millrace.stress.durability;

import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Flavour;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A service's folder, with its configuration, logs and journal. In XML, "@" stands for it. */
record Home(Path folder) {
  static final String LAYOUT = "<PatternLayout pattern='%m%n'/>";
  static final String JOURNALLED = "journal='@/journal' journalSize='2 MB'";

  static Home in(Path parent, String name) throws IOException {
    return new Home(Files.createDirectory(parent.resolve(name)));
  }

  static List<String> numbered(int from, int to) {
    return IntStream.range(from, to).mapToObj(number -> "line " + number).toList();
  }

  Path log() {
    return folder.resolve("app.log");
  }

  Path journal() {
    return folder.resolve("journal");
  }

  Path configure(String appenders, String rootRef) {
    String xml =
        """
        <Configuration>
          <Appenders>%s</Appenders>
          <Loggers><Root level='info'><AppenderRef ref='%s'/></Root></Loggers>
        </Configuration>
        """
            .formatted(appenders.replace("@", folder.toString()), rootRef);
    try {
      return Files.writeString(folder.resolve("log4j2.xml"), xml);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A child JVM with the drop-in, which logs to this appender named "out". */
  ChildJvm child(Class<?> main, String appender) {
    return ChildJvm.of(Flavour.DROP_IN, main)
        .options("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
        .property("log4j2.configurationFile", configure(appender, "out"));
  }

  static String rollingAt(String size) {
    return """
        <RollingFile name='out' fileName='@/app.log' filePattern='@/app.%%i.log'>
          %s
          <SizeBasedTriggeringPolicy size='%s'/>
          <DefaultRolloverStrategy fileIndex='nomax'/>
        </RollingFile>
        """
        .formatted(LAYOUT, size);
  }

  /** The rolled files and then the current one. */
  List<Path> logs() {
    return Stream.concat(
            Stream.iterate(1, index -> index + 1)
                .map(index -> folder.resolve("app." + index + ".log"))
                .takeWhile(Files::exists),
            Stream.of(log()))
        .toList();
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (Path file : logs()) {
      try {
        lines.addAll(Files.readAllLines(file));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return lines;
  }

  List<String> journalFiles() {
    return List.of(journal().toFile().list());
  }

  /** Copies the log and the journal of a held service: what a kill at this moment would leave. */
  Home crashImage(String name) throws IOException {
    Home image = in(folder.getParent(), name);
    Files.copy(log(), image.log());
    Files.createDirectory(image.journal());
    for (String file : journalFiles()) {
      // Opening the lock file would release this process's lock on it.
      if (!file.endsWith(".lock")) {
        Files.copy(journal().resolve(file), image.journal().resolve(file));
      }
    }
    return image;
  }
}
