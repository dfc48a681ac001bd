package dev.millrace.stress.differential;

import static net.jqwik.api.Arbitraries.oneOf;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Layout elements, fixed and generated. */
final class Layouts {
  private static final String JSON =
      "<JsonTemplateLayout eventTemplateUri='classpath:%s.json' %s/>";

  /** These must be served by stencils, straight from the call. */
  static final List<String> COMMON =
      List.of(
          Scene.pattern("%d{HH:mm:ss.SSS} [%t] %-5level %logger{36} - %msg%n"),
          Scene.pattern("%d{ISO8601}{UTC} %5p [%15.15t] %-30.30c{1.} %X{user} %X %marker: %m%n"),
          Scene.pattern("%d %r %p %C{1}.%M(%F:%L) %l %x %m%n%xEx"),
          Scene.pattern("%style{%d}{dim} %highlight{%-5p %m}%notEmpty{ [%X{traceId}]}%n%ex{2}"),
          Scene.pattern("%d{yyyy-MM-dd'T'HH:mm:ss.nnnnnnXXX} %T %tp %pid %.20m %enc{%m}{JSON}%n"),
          Scene.pattern(
              "%clr{%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX}}{faint} %clr{%5p} %clr{%pid}{magenta} "
                  + "%clr{--- %esb{shop}%esb{}[%15.15t]}{faint} %clr{%-40.40c{1.}}{cyan} %m%n%xwEx"),
          "<PatternLayout pattern='%highlight{%p %m}%n' disableAnsi='false'/>",
          "<PatternLayout pattern='%p %m' alwaysWriteExceptions='false' charset='ISO-8859-1'/>",
          "<PatternLayout pattern='é %t %X %m%n' charset='US-ASCII' header='[%n' footer=']%n'/>",
          "<PatternLayout/>",
          "<JsonTemplateLayout/>",
          JSON.formatted("GcpLayout", ""),
          JSON.formatted("JsonLayout", "locationInfoEnabled='true'"),
          json(
              """
              {"p":{"$resolver":"pattern","pattern":"%d %p %X{user} %m"},
               "c":{"$resolver":"pattern","pattern":"%c{1} %L %marker","stackTraceEnabled":false}}"""),
          JSON.formatted("EcsLayout", "maxStringLength='40'"),
          JSON.formatted("LogstashJsonEventLayoutV1", "locationInfoEnabled='true'"),
          JSON.formatted("GelfLayout", "nullEventDelimiterEnabled='true'"),
          """
          <JsonTemplateLayout eventTemplateRootObjectKey='log' stackTraceEnabled='false'>
            <EventTemplateAdditionalField key='service' value='shop'/>
          </JsonTemplateLayout>""",
          json(
              """
              {"t":{"$resolver":"timestamp","epoch":{"unit":"nanos"}},
               "m":{"$resolver":"message"},"f":{"$resolver":"message","fallbackKey":"text"},
               "u":{"$resolver":"mdc","key":"user"},"ndc":{"$resolver":"ndc"},
               "all":{"$resolver":"mdc","pattern":"(.*)Id","replacement":"$1"},
               "in":[1.5,null,{"id":{"$resolver":"thread","field":"id"}}],
               "marker":{"$resolver":"marker","field":"name"},"map":{"$resolver":"map"}}"""));

  static final List<String> UNUSUAL =
      List.of(
          json(
              """
              {"a":{"$resolver":"messageParameter","index":0},
               "n":{"$resolver":"counter"},"l":"${ctx:user}"}"""),
          "<PatternLayout pattern='%m%n'><Replace regex='secret=\\d' replacement='*'/></PatternLayout>",
          """
          <PatternLayout><MarkerPatternSelector defaultPattern='%p %m%n'>
            <PatternMatch key='AUDIT' pattern='audit %M %m%n'/>
          </MarkerPatternSelector></PatternLayout>""",
          """
          <PatternLayout><LevelPatternSelector defaultPattern='%m%n'>
            <PatternMatch key='ERROR' pattern='%d %l %m%n'/>
          </LevelPatternSelector></PatternLayout>""",
          "<PatternLayout pattern='%t %m%n' charset='UTF-16'/>",
          "<PatternLayout pattern='%t %m%n' charset='Shift_JIS'/>",
          Scene.pattern("$${ctx:user} $${event:Level} %sn %m%n"),
          Scene.pattern("%m%X{user}%m\\t%%%n%rEx{short}"),
          Scene.pattern("%mfoo %nbar %zzz{x} %"),
          "<Rfc5424Layout appName='shop' newLine='true' includeMDC='true'/>");

  private static final Arbitrary<String> WIDTHS =
      Arbitraries.of(
          "", "", "", "", "", "", "5", "-5", "-20", ".3", ".-4", "12.12", "-8.-30", "06");
  private static final Arbitrary<String> LITERALS =
      Arbitraries.of(" ", " ", " - ", "[", "] ", "|", ":", "%%", "\\t", "é", "😀", "\"", "\\\\");
  private static final Arbitrary<String> DATES =
      Combinators.combine(
              Arbitraries.of(
                  "DEFAULT",
                  "ISO8601",
                  "ISO8601_OFFSET_DATE_TIME_HHCMM",
                  "ABSOLUTE_MICROS",
                  "DEFAULT_NANOS",
                  "COMPACT",
                  "DATE",
                  "UNIX",
                  "UNIX_MILLIS",
                  "HH:mm",
                  "ss.S",
                  "EEE, d MMM yyyy hh:mm:ss a z",
                  "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
                  "ss.SSSSSS"),
              Arbitraries.of("", "", "{UTC}", "{America/New_York}", "{GMT+1}{de_DE}"))
          .as((form, zone) -> "d{" + form + "}" + zone);
  private static final Arbitrary<String> CONVERTERS =
      oneOf(
          DATES,
          Arbitraries.of(
              "m", "m", "msg{nolookups}", "t", "p", "X", "X{user}", "X{user,traceId}", "c", "n"),
          Arbitraries.of(
              "c{1}",
              "c{-1}",
              "c{1.}",
              "c{2.1.~}",
              "c{1.2.*}",
              "level{length=1}",
              "C{1}",
              "M",
              "level{WARN=W, lowerCase=true}",
              "L",
              "F",
              "l",
              "x",
              "marker",
              "markerSimpleName",
              "T",
              "tp",
              "r",
              "pid",
              "K",
              "K{user}",
              "repeat{=}{3}",
              "ex{short.message}",
              "ex{1}",
              "xEx{2}",
              "rEx",
              "correlationId{traceId(8)}",
              "wEx"));
  private static final Arbitrary<String> WRAPPERS =
      Arbitraries.of(
          "highlight{@}",
          "highlight{@}{INFO=blue}",
          "style{@}{bold,red}",
          "cyan{@}",
          "clr{@}",
          "clr{@}{faint}",
          "esb{@}",
          "notEmpty{<@>}",
          "notEmpty{@}",
          "maxLen{@}{12}",
          "enc{@}",
          "enc{@}{CRLF}",
          "enc{@}{JSON}",
          "replace{@}{[aeiou]+}{_}",
          "equals{@}{}{none}",
          "equalsIgnoreCase{@}{info}{%t}");

  private Layouts() {}

  static String json(String template) {
    return "<JsonTemplateLayout eventTemplate='" + template.replace("${", "$${") + "'/>";
  }

  static Arbitrary<String> generated() {
    return Combinators.combine(
            patterns(2, 6),
            Arbitraries.of("%n", "%m%n", " %m%n", "."),
            Arbitraries.of(
                "", "", "disableAnsi='false'", "disableAnsi='true'", "noConsoleNoAnsi='true'"),
            Arbitraries.of("", "", "", "charset='windows-1252'", "alwaysWriteExceptions='false'"))
        .as(
            (pattern, end, colours, other) ->
                "<PatternLayout pattern='%s' %s %s/>"
                    .formatted(Scene.escape(pattern + end), colours, other));
  }

  private static Arbitrary<String> patterns(int depth, int maxParts) {
    Arbitrary<String> body = CONVERTERS;
    if (depth > 0) {
      Arbitrary<String> wrapped =
          Combinators.combine(WRAPPERS, patterns(depth - 1, 2))
              .as((wrapper, inner) -> wrapper.replace("@", inner));
      body = oneOf(CONVERTERS, CONVERTERS, wrapped);
    }
    return Combinators.combine(WIDTHS, body, oneOf(LITERALS, Arbitraries.of("")))
        .as((width, converter, literal) -> "%" + width + converter + literal)
        .list()
        .ofMinSize(1)
        .ofMaxSize(maxParts)
        .map(parts -> String.join("", parts));
  }

  /** Each layout gets a file and a logger of its own, both named by its index. */
  static Scene scene(String name, List<String> layouts, List<Call> calls) {
    StringBuilder appenders = new StringBuilder();
    StringBuilder loggers = new StringBuilder("<Loggers><Root level='trace'/>\n");
    List<String> names = IntStream.range(0, layouts.size()).mapToObj(i -> "n" + i).toList();
    for (int i = 0; i < layouts.size(); i++) {
      appenders.append(
          "<File name='n%d' fileName='${sys:out}/n%d.log' immediateFlush='false'>%s</File>\n"
              .formatted(i, i, layouts.get(i)));
      loggers.append("<Logger name='n%d'><AppenderRef ref='n%d'/></Logger>\n".formatted(i, i));
    }
    Script script = new Script(names.stream().map(each -> each + ".").toList(), calls);
    return Scene.of(name, appenders.toString(), loggers + "</Loggers>", names, script);
  }
}
