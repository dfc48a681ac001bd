package dev.millrace.stress.differential;

import static dev.millrace.stress.differential.Scene.file;
import static dev.millrace.stress.differential.Scene.refs;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.ChildJvm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The drop-in gives an asynchronous set-up the lines of a synchronous one, through one queue. */
class AsyncTakeoverTest {
  private static final String LINE = Scene.pattern("%d %t %p %c %X %M %m%n");
  private static final String HELD =
      "<Foreign name='held'>" + Scene.pattern("%p %m%n") + "</Foreign>";
  private static final String FILES = file("a", LINE) + file("b", LINE);
  private static final int CALLS = 60;
  private static final Script SCRIPT =
      new Script(
          List.of("", "app."),
          IntStream.range(0, CALLS / 6).mapToObj(i -> Calls.plain("line {}", "n" + i)).toList());

  private static String root(String element, String... appenders) {
    return "<%1$s level='debug'>%2$s</%1$s>".formatted(element, refs(appenders));
  }

  private static String xml(String appenders, String loggers) {
    return Scene.xml(appenders, "<Loggers>" + loggers + "</Loggers>");
  }

  private static Scene scene(String name, String stock, String dropIn, Program program) {
    return new Scene(name, stock, dropIn, stock, "xml", new Counted(program));
  }

  private static Scene asyncAppender(String name, String attributes) {
    String async = "<Async name='async' " + attributes + ">" + refs("held") + "</Async>";
    return scene(
        name,
        xml(HELD, root("Root", "held")),
        xml(HELD + async, root("Root", "async")),
        Backlogs.OVERFLOW);
  }

  private static List<Scene> elements() {
    String both = xml(FILES, root("Root", "a", "b"));
    String async =
        "<Async name='async' bufferSize='100' shutdownTimeout='5' includeLocation='false'>"
            + refs("a", "b")
            + "<LinkedTransferQueue/></Async>";
    String rewrite = "<Rewrite name='rewrite'>" + refs("async") + "</Rewrite>";
    String mixed =
        "<%1$s name='app' additivity='false'>" + refs("a") + "</%1$s>" + root("Root", "a", "b");
    String ring = "<Millrace name='ring'>" + refs("a", "b") + "</Millrace>";
    return List.of(
        scene("appender", both, xml(FILES + async, root("Root", "async")), SCRIPT),
        scene("root", both, xml(FILES, root("AsyncRoot", "a", "b")), SCRIPT),
        scene("both", both, xml(FILES + async, root("AsyncRoot", "async")), SCRIPT),
        scene(
            "rewritten", both, xml(FILES + async + rewrite, root("AsyncRoot", "rewrite")), SCRIPT),
        scene("ring", both, xml(FILES + ring, root("AsyncRoot", "ring")), SCRIPT),
        scene(
            "mixed",
            xml(FILES, mixed.formatted("Logger")),
            xml(FILES, mixed.formatted("AsyncLogger")),
            SCRIPT),
        scene("unbuilt", xml("", ""), xml("", ""), new InCode(InCode.Way.UNBUILT_ASYNC, SCRIPT)));
  }

  private static Comparison play(Comparison comparison, Scene... more) throws Exception {
    List<Scene> scenes = new ArrayList<>(elements());
    scenes.addAll(List.of(more));
    comparison.only(Side.DROP_IN).play(scenes);
    for (Scene scene : elements()) {
      comparison.assertSameFiles(scene.name());
      assertThat(comparison.log4jQueues(scene.name())).as(scene.name()).isEmpty();
      assertThat(comparison.queuedEvents(scene.name())).as(scene.name()).isEqualTo(CALLS);
    }
    assertThat(comparison.rings(Side.DROP_IN, "appender")).containsExactly("async 100");
    return comparison;
  }

  private static void assertHeld(Comparison comparison, String scene, int infoLines)
      throws IOException {
    String lines = comparison.files(Side.DROP_IN, scene).get("held.log");
    assertThat(lines.lines().filter(line -> line.startsWith("INFO"))).hasSize(infoLines);
    assertThat(lines).contains("ERROR line 0", "dropped " + (300 - infoLines) + " events");
  }

  @Test
  void elementsWithNoDisruptor() throws Exception {
    Comparison comparison =
        play(
            new Comparison("async-elements")
                .millraceProperty("log4j2.asyncLoggerConfigRingBufferSize", 512),
            asyncAppender("blocking", "bufferSize='16'"),
            asyncAppender("dropping", "bufferSize='16' blocking='false'"));

    assertThat(comparison.rings(Side.DROP_IN, "root")).containsExactly("default 512");
    comparison.assertSameFiles("blocking");
    assertHeld(comparison, "dropping", 16);
  }

  @Test
  void selectorWithDisruptor4AndTheDiscardPolicy() throws Exception {
    String plain = xml(HELD, root("Root", "held"));
    Comparison comparison =
        play(
            selecting("AsyncLoggerContextSelector", "disruptor-4")
                .millraceProperty("log4j2.asyncLoggerRingBufferSize", 128)
                .millraceProperty("log4j2.asyncQueueFullPolicy", "Discard"),
            scene("discarding", plain, plain, Backlogs.OVERFLOW),
            asyncAppender("discardingAppender", "bufferSize='16'"));

    assertThat(comparison.rings(Side.DROP_IN, "discarding")).containsExactly("default 128");
    assertHeld(comparison, "discarding", 128);
    assertHeld(comparison, "discardingAppender", 16);
  }

  @Test
  void basicSelectorWithDisruptor3AndQueuesThatStayLog4js() throws Exception {
    String hidden = FILES + "<Rewrite name='rewrite'>" + refs("a") + "</Rewrite>";
    String async = "<Async name='async' errorRef='spare'>" + refs("rewrite", "b") + "</Async>";
    String spare = "<File name='spare' fileName='${sys:out}/spare.log' createOnDemand='true'/>";
    String errorRef =
        xml(
            hidden + spare + async.replace("errorRef", "includeLocation='true' errorRef"),
            root("Root", "async"));
    Comparison comparison =
        play(
            selecting("BasicAsyncLoggerContextSelector", "disruptor-3"),
            scene("errorRef", xml(FILES, root("Root", "a", "b")), errorRef, SCRIPT),
            scene("built", xml("", ""), xml("", ""), new InCode(InCode.Way.BUILT_ASYNC, SCRIPT)));

    for (String scene : List.of("errorRef", "built")) {
      comparison.assertSameFiles(scene);
      assertThat(comparison.log4jQueues(scene)).as(scene).hasSize(1);
      assertThat(comparison.queuedEvents(scene)).as(scene).isZero();
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "AsyncLoggerContextSelector,",
    "AsyncLoggerContextSelector,disruptor-3",
    "BasicAsyncLoggerContextSelector,",
    "BasicAsyncLoggerContextSelector,disruptor-4"
  })
  void theOtherSelectorsAndDisruptors(String selector, String disruptor) throws Exception {
    play(selecting(selector, disruptor));
  }

  private static Comparison selecting(String selector, String disruptor) {
    Comparison comparison =
        new Comparison(selector + "-" + disruptor)
            .millraceProperty(
                "log4j2.contextSelector", "org.apache.logging.log4j.core.async." + selector);
    return disruptor == null ? comparison : comparison.library(disruptor);
  }

  /** An optional dependency is passed on by neither Maven nor Gradle, nor sets a version. */
  @Test
  void ourArtifactsBringNoDisruptor() throws Exception {
    String passedOn =
        "//dependency[groupId='com.lmax'][not(optional='true') or ancestor::dependencyManagement]";
    for (String module : List.of(".", "config", "appender/core", "appender/slf4j")) {
      var pom =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(Path.of("..", module, "pom.xml").toFile());
      assertThat(XPathFactory.newInstance().newXPath().evaluate("count(" + passedOn + ")", pom))
          .as(module)
          .isEqualTo("0");
    }
    // The launcher's libraries are what Maven resolves for an application that uses the drop-in.
    assertThat(ChildJvm.jarsOf("launcher"))
        .anyMatch(jar -> jar.toString().contains("millrace-slf4j"));
    for (Path jar : ChildJvm.jarsOf("launcher")) {
      try (JarFile entries = new JarFile(jar.toFile())) {
        assertThat(entries.stream()).noneMatch(entry -> entry.getName().startsWith("com/lmax/"));
      }
    }
  }
}
