package dev.millrace.stress.differential;

import static dev.millrace.stress.differential.Scene.file;
import static dev.millrace.stress.differential.Scene.pattern;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.lifecycle.BeforeContainer;

/** Each line goes to the files that synchronous Log4j sends it to, in the same order. */
class SameRoutingTest {
  private static final String LINE = pattern("%d %p %c %marker %X %m%n");
  private static final String LOCATED = pattern("%p %c %M:%L %m%n");
  private static final String AUDIT = "<MarkerFilter marker='AUDIT' onMatch='%s' onMismatch='%s'/>";

  private static Comparison comparison;

  @BeforeContainer
  static void play() throws Exception {
    Script script = new Script(List.of("", "app."), Calls.edgesAnd(150));
    comparison =
        new Comparison("routing")
            .library("bridges")
            .play(
                List.of(
                    hierarchy(script),
                    filters(script),
                    forwarding(script),
                    rollover(script),
                    cron(),
                    Scene.of(
                        "changes",
                        file("main", LINE) + file("spare", LINE),
                        "<Loggers><Logger name='app' level='info'/>" + root("info", "main"),
                        List.of("main"),
                        Actions.CHANGES),
                    Scene.of(
                        "bridges",
                        file("all", pattern("%p %c %C.%M %m%n")),
                        "<Loggers>" + root("info", "all"),
                        List.of("all"),
                        Actions.BRIDGES),
                    consoles()));
  }

  private static String root(String level, String... appenders) {
    return "<Root level='" + level + "'>" + Scene.refs(appenders) + "</Root></Loggers>";
  }

  private static Scene hierarchy(Script script) {
    return Scene.of(
        "hierarchy",
        file("root", LINE)
            + file("json", "<JsonTemplateLayout/>")
            + file("located", LOCATED)
            + file("unlocated", LOCATED)
            + file("own", LINE)
            + file("properties", LINE),
        """
        <Loggers>
          <Logger name='com.acme' level='debug'>
            <AppenderRef ref='root'/><AppenderRef ref='json' level='warn'/>
          </Logger>
          <Logger name='com.acme.billing' level='warn' additivity='false'>
            <AppenderRef ref='own'/>
          </Logger>
          <Logger name='app.com' level='trace'>
            <Property name='fixed'>yes</Property><Property name='who'>$${ctx:user}</Property>
            <AppenderRef ref='properties'/>
          </Logger>
          <Logger name='app.X' includeLocation='false'><AppenderRef ref='unlocated'/></Logger>
          <Logger name='X' level='off'/>
        """
            + root("info", "root", "located"),
        List.of("root", "json", "located", "unlocated", "own", "properties"),
        script);
  }

  @Example
  void levelsAdditivityAndLoggerProperties() throws IOException {
    comparison.assertSameFiles("hierarchy");
  }

  private static Scene filters(Script script) {
    return Scene.of(
        "filters",
        file("all", LINE)
            + file("threshold", LINE + "<ThresholdFilter level='warn'/>")
            + file("byRef", LINE)
            + file(
                "composite",
                LINE
                    + "<Filters>"
                    + AUDIT.formatted("ACCEPT", "NEUTRAL")
                    + "<RegexFilter regex='.*order.*'/></Filters>")
            + file("range", LINE + "<LevelRangeFilter minLevel='warn' maxLevel='info'/>"),
        """
        <Filters>
          %s
          <ThreadContextMapFilter onMatch='DENY' onMismatch='NEUTRAL'>
            <KeyValuePair key='user' value='42'/>
          </ThreadContextMapFilter>
        </Filters>
        <Loggers>
          <Logger name='app.com' level='debug'>
            <StringMatchFilter text='placed' onMatch='DENY' onMismatch='NEUTRAL'/>
            <AppenderRef ref='byRef'>%s</AppenderRef><AppenderRef ref='composite'/>
          </Logger>
          <Logger name='com' level='trace'>
            <ThresholdFilter level='debug'/>
            <AppenderRef ref='range'><LevelMatchFilter level='warn'/></AppenderRef>
          </Logger>
        """
                .formatted(AUDIT.formatted("ACCEPT", "NEUTRAL"), AUDIT.formatted("ACCEPT", "DENY"))
            + root("info", "all", "threshold"),
        List.of("all", "threshold", "byRef", "composite", "range"),
        script);
  }

  @Example
  void filtersAtAllFourPlaces() throws IOException {
    comparison.assertSameFiles("filters");
  }

  /** The appender's side has the forwarding appenders and one of their files behind one ring. */
  private static Scene forwarding(Script script) {
    String appenders =
        file("shared", LINE)
            + file("rewritten", LINE)
            + file("fallback", LOCATED)
            + "<Foreign name='flaky' failOn='order'>"
            + LINE
            + """
            </Foreign>
            <Failover name='failover' primary='flaky' retryIntervalSeconds='0'>
              <Failovers><AppenderRef ref='fallback'/></Failovers>
            </Failover>
            <Rewrite name='rewrite'>
              <PropertiesRewritePolicy><Property name='added'>yes</Property></PropertiesRewritePolicy>
              <AppenderRef ref='rewritten'/><AppenderRef ref='shared' level='warn'/>
            </Rewrite>
            <Routing name='routing'><Routes pattern='$${event:Level}'>
              <Route key='ERROR' ref='shared'/>
              <Route><File name='f' fileName='${sys:out}/routed-${event:Level}.log'>%s</File></Route>
            </Routes></Routing>
            """
                .formatted(LOCATED);
    String[] all = {"shared", "routing", "rewrite", "failover"};
    return oneRing("forwarding", appenders, all, script);
  }

  private static Scene oneRing(String name, String appenders, String[] refs, Program program) {
    String plain = Scene.xml(appenders, "<Loggers>" + root("debug", refs));
    String ring = "<Millrace name='ring'>" + Scene.refs(refs) + "</Millrace>";
    String wrapped = Scene.xml(appenders + ring, "<Loggers>" + root("debug", "ring"));
    return new Scene(name, plain, plain, wrapped, "xml", program);
  }

  @Example
  void routingRewriteAndFailover() throws IOException {
    comparison.assertSameFiles("forwarding");
  }

  private static Scene rollover(Script script) {
    String size = "<SizeBasedTriggeringPolicy size='9 KB'/>";
    String time = "<TimeBasedTriggeringPolicy/>";
    String framed = "<PatternLayout pattern='%d %m%n' header='[%n' footer=']%n'/>";
    String appenders =
        rolling("RollingFile", "size", "%i.log", size, framed)
            + rolling("RollingFile", "zipped", "%i.log.gz", size, LINE)
            + rolling("RollingRandomAccessFile", "random", "%i.log", size, LINE)
            + rolling("RollingFile", "time", "%d{yyyy-MM-dd}.log", time, LINE)
            + rolling("RollingRandomAccessFile", "both", "%d{yyyy-MM}-%i.log", size + time, LINE)
            + "<RandomAccessFile name='plain' fileName='${sys:out}/plain.log'/>"
            + file("one", LINE)
            + "<File name='two' fileName='${sys:out}/one.log'/>";
    String[] all = {"size", "zipped", "random", "time", "both", "plain", "one", "two"};
    return oneRing("rollover", appenders, all, script);
  }

  private static String rolling(
      String kind, String name, String suffix, String policies, String layout) {
    return """
    <%1$s name='%2$s' fileName='${sys:out}/%2$s.log' filePattern='${sys:out}/%2$s-%3$s'>
      <Policies>%4$s</Policies><DefaultRolloverStrategy fileIndex='nomax'/>%5$s
    </%1$s>
    """
        .formatted(kind, name, suffix, policies, layout);
  }

  @Example
  void sizeAndTimeRolloverCutAtTheSameLines() throws IOException {
    comparison.assertSameFiles("rollover");
    assertThat(comparison.files(Side.STOCK, "rollover"))
        .containsKeys("size-5.log", "zipped-5.log.gz", "random-5.log", "time-2096-02-29.log");
  }

  private static Scene cron() {
    String appender =
        """
        <RollingFile name='cron' fileName='${sys:out}/cron.log' filePattern='${sys:out}/cron-%i.log'>
          <CronTriggeringPolicy schedule='0 0 0 1 1 ?'/>
        </RollingFile>
        """;
    return oneRing("cron", appender, new String[] {"cron"}, Actions.CRON);
  }

  @Example
  void cronRolloverCutsAtTheSameLines() throws IOException {
    comparison.assertSameFiles("cron");
    assertThat(comparison.files(Side.STOCK, "cron")).hasSize(5);
  }

  @Example
  void changesInCodeTakeEffectOnTheNextCall() throws IOException {
    comparison.assertSameFiles("changes");
  }

  @Example
  void bridgedCallsStayInOrder() throws IOException {
    comparison.assertSameFiles("bridges");
    assertThat(comparison.files(Side.STOCK, "bridges").get("all.log")).hasLineCount(1200);
  }

  private static Scene consoles() {
    String appenders =
        """
        <Console name='out' follow='true'><PatternLayout pattern='out %m%n'/></Console>
        <Console name='err' follow='true' target='SYSTEM_ERR'>
          <ThresholdFilter level='error'/><PatternLayout pattern='err %m%n'/>
        </Console>
        """;
    return oneRing("consoles", appenders, new String[] {"out", "err"}, Actions.CONSOLES);
  }

  @Example
  void standardOutputAndErrorStayInOrder() throws IOException {
    comparison.assertSameFiles("consoles");
  }
}
