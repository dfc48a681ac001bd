package dev.millrace.stress.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Flavour;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loads the shipped examples and the manual's snippets. */
class ExamplesTest {
  static final Path EXAMPLES =
      Path.of("../config/src/main/resources/dev/millrace/config/examples").toAbsolutePath();

  /** The rest of a configuration for each snippet, which takes the place of the @. */
  private static final Map<String, String> SURROUNDINGS =
      Map.of(
          "xml",
          """
          <Configuration><Appenders><File name="file" fileName="xml.log"/><Console name="console"/>
          @</Appenders><Loggers><Root level="info"><AppenderRef ref="async"/></Root></Loggers></Configuration>
          """,
          "properties",
          """
          appender.f.type = File
          appender.f.name = file
          appender.f.fileName = properties.log
          appender.c.type = Console
          appender.c.name = console
          rootLogger = info, async
          @""",
          "yaml",
          """
          Configuration:
            Loggers: {Root: {level: info, AppenderRef: {ref: async}}}
            Appenders:
              File: {name: file, fileName: yaml.log}
              Console: {name: console}
          @""",
          "json",
          """
          {"Configuration": {"Loggers": {"Root": {"level": "info", "AppenderRef": {"ref": "async"}}},
           "Appenders": {"File": {"name": "file", "fileName": "json.log"}, "Console": {"name": "console"}, @}}}
          """);

  @TempDir Path folder;

  @Test
  void eachExampleLoadsSilentlyOnTheFastPathAndWritesWhereItSays() throws Exception {
    ChildJvm child = ChildJvm.of(Flavour.DROP_IN, ShowSettings.class).workingDirectory(folder);
    try (Stream<Path> examples = Files.list(EXAMPLES)) {
      examples.sorted().forEach(child::args);
    }
    ChildJvm.Result result = child.run(Service.PATIENCE);

    assertThat(result.stderr()).isEmpty();
    assertThat(result.stdout())
        .contains(
            "audit.xml audit bufferSize = 0 (profile audit)",
            "container-json.xml async maxWait = 2ms (XML attribute maxWait)",
            "\"message\":\"info under container-json.xml\"",
            "warning under rolling-files.xml")
        .doesNotContain("info under rolling-files.xml", " slow ");
    assertThat(folder.resolve("logs/audit.log"))
        .content()
        .contains("audit under audit.xml")
        .hasLineCount(1);
    assertThat(folder.resolve("logs/app.log"))
        .content()
        .contains("info under audit.xml", "info under reactive.xml", "info under rolling-files.xml")
        .doesNotContain("audit under audit.xml");
  }

  @Test
  void theManualsSnippetsAllMeanTheSame() throws Exception {
    ChildJvm child =
        ChildJvm.of(Flavour.APPENDER, ShowSettings.class).library("yaml").workingDirectory(folder);
    ChildJvm.jarsOf("logstash").stream()
        .filter(jar -> jar.getFileName().toString().startsWith("jackson"))
        .forEach(child::jars);
    List<String> formats = List.of("xml", "properties", "yaml", "json");
    for (String format : formats) {
      String text = SURROUNDINGS.get(format).replace("@", snippet(format).indent(4));
      child.args(Files.writeString(folder.resolve("manual." + format), text));
    }
    ChildJvm.Result result = child.run(Service.PATIENCE);

    assertThat(result.stderr()).isEmpty();
    for (String format : formats) {
      String file = "manual." + format;
      assertThat(result.stdout())
          .contains(
              file + " async bufferSize = 16384 (XML attribute bufferSize)",
              file + " async overflow = drop",
              file + " async maxWait = 2ms",
              "warning under " + file)
          .doesNotContain("info under " + file);
      assertThat(folder.resolve(format + ".log"))
          .content()
          .contains("info under " + file)
          .hasLineCount(3);
    }
  }

  private static String snippet(String format) throws IOException {
    Matcher block =
        Pattern.compile("(?s)```" + format + "\\R(.*?)```")
            .matcher(Files.readString(Path.of("../docs/configuration.md")));
    assertThat(block.find()).isTrue();
    return block.group(1);
  }
}
