package dev.millrace.stress.differential;

import static dev.millrace.stress.differential.Scene.file;
import static dev.millrace.stress.differential.Scene.refs;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.lifecycle.BeforeContainer;

/** {@code <Millrace>} in each format does what its references would do on the logger itself. */
class RingElementTest {
  private static final String PATTERN = "%d %p %c %marker %m%n";
  private static final String FILES =
      file("all", Scene.pattern(PATTERN)) + file("audit", Scene.pattern(PATTERN));
  private static final String REFS =
      """
      <AppenderRef ref='all'/>
      <AppenderRef ref='audit' level='info'><MarkerFilter marker='AUDIT'/></AppenderRef>""";
  private static final String FILTER = "<ThresholdFilter level='debug'/>";

  private static final String PROPERTIES =
      """
      appender.all.type = File
      appender.all.name = all
      appender.all.fileName = ${sys:out}/all.log
      appender.all.layout.type = PatternLayout
      appender.all.layout.pattern = PATTERN
      appender.audit.type = File
      appender.audit.name = audit
      appender.audit.fileName = ${sys:out}/audit.log
      appender.audit.layout.type = PatternLayout
      appender.audit.layout.pattern = PATTERN
      appender.ring.type = Millrace
      appender.ring.name = ring
      appender.ring.bufferSize = 3000
      appender.ring.filter.debug.type = ThresholdFilter
      appender.ring.filter.debug.level = debug
      appender.ring.rule.type = OverflowRule
      appender.ring.rule.level = error
      appender.ring.rule.overflow = block
      appender.ring.all.type = AppenderRef
      appender.ring.all.ref = all
      appender.ring.audit.type = AppenderRef
      appender.ring.audit.ref = audit
      appender.ring.audit.level = info
      appender.ring.audit.marked.type = MarkerFilter
      appender.ring.audit.marked.marker = AUDIT
      rootLogger = trace, ring
      """;
  private static final String YAML =
      """
      Configuration:
        Appenders:
          File:
            - {name: all, fileName: '${sys:out}/all.log', PatternLayout: {pattern: 'PATTERN'}}
            - {name: audit, fileName: '${sys:out}/audit.log', PatternLayout: {pattern: 'PATTERN'}}
          Millrace:
            name: ring
            bufferSize: 3000
            ThresholdFilter: {level: debug}
            OverflowRule: {level: error, overflow: block}
            AppenderRef:
              - ref: all
              - {ref: audit, level: info, MarkerFilter: {marker: AUDIT}}
        Loggers:
          Root: {level: trace, AppenderRef: {ref: ring}}
      """;
  private static final String JSON =
      """
      {"Configuration": {
        "Appenders": {
          "File": [
            {"name": "all", "fileName": "${sys:out}/all.log", "PatternLayout": {"pattern": "PATTERN"}},
            {"name": "audit", "fileName": "${sys:out}/audit.log", "PatternLayout": {"pattern": "PATTERN"}}],
          "Millrace": {
            "name": "ring", "bufferSize": 3000,
            "ThresholdFilter": {"level": "debug"},
            "OverflowRule": {"level": "error", "overflow": "block"},
            "AppenderRef": [
              {"ref": "all"}, {"ref": "audit", "level": "info", "MarkerFilter": {"marker": "AUDIT"}}]}},
        "Loggers": {"Root": {"level": "trace", "AppenderRef": {"ref": "ring"}}}}}
      """;

  private static Comparison comparison;

  private static String root(String children) {
    return "<Loggers><Root level='trace'>" + children + "</Root></Loggers>";
  }

  @BeforeContainer
  static void play() throws Exception {
    Script script = new Script(List.of(""), Calls.edgesAnd(100));
    String stock = Scene.xml(FILES, root(FILTER + REFS));
    String ring =
        "<Millrace name='ring' bufferSize='3000'><OverflowRule level='error' overflow='block'/>"
            + (FILTER + REFS + "</Millrace>");
    String xml = Scene.xml(FILES + ring, root(refs("ring")));
    String unused = Scene.xml(FILES, root(""));
    List<Scene> scenes = new ArrayList<>();
    Map.of("xml", xml, "properties", PROPERTIES, "yaml", YAML, "json", JSON)
        .forEach(
            (format, text) ->
                scenes.add(
                    new Scene(
                        format, stock, xml, text.replace("PATTERN", PATTERN), format, script)));
    scenes.add(
        new Scene(
            "builder", unused, unused, unused, "xml", new InCode(InCode.Way.RING_BUILDER, script)));
    scenes.add(manyNames());
    comparison = new Comparison("element").library("logstash").library("yaml").play(scenes);
  }

  @Example
  void everyFormatKeepsLevelsAndFilters() throws IOException {
    for (String format : List.of("xml", "properties", "yaml", "json")) {
      comparison.assertSameFiles(format);
      assertThat(comparison.rings(Side.APPENDER, format)).containsExactly("ring 3000");
    }
    assertThat(comparison.stderr()).doesNotContain("Millrace: ");
  }

  @Example
  void theBuilderMakesTheSameRing() throws IOException {
    comparison.assertSameFiles("builder");
    assertThat(comparison.rings(Side.APPENDER, "builder")).containsExactly("built 2048");
  }

  /** Log4j stops appenders in the order of their names' hashes. */
  private static Scene manyNames() {
    String[] names = {"a", "b", "c", "f", "m", "o", "z", "Console", "file", "RollingFile", "0"};
    StringBuilder appenders = new StringBuilder("<Foreign name='held'><PatternLayout/></Foreign>");
    Stream.of(names).forEach(name -> appenders.append(file(name, Scene.pattern(PATTERN))));
    String all = refs("held") + refs(names);
    String wrapped =
        Scene.xml(appenders + "<Millrace name='h'>" + all + "</Millrace>", root(refs("h")));
    String asyncRoot = Scene.xml(appenders.toString(), root(all).replace("Root", "AsyncRoot"));
    String stock = Scene.xml(appenders.toString(), root(all));
    return new Scene("names", stock, asyncRoot, wrapped, "xml", Backlogs.AT_STOP);
  }

  @Example
  void itDrainsBeforeItsTargetsStopWhateverTheirNames() throws IOException {
    comparison.assertSameFiles("names");
  }
}
