package dev.millrace.stress.bench;

import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.bench.Scenario.Layout;
import dev.millrace.stress.bench.Scenario.Sink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Configures each backend: Millrace with plain appenders and its defaults, the peers tuned. */
final class Configurations {
  private static final String FILE = "logging.xml";
  private static final String DATE = "%d{yyyy-MM-dd HH:mm:ss.SSS}";
  static final String PATTERN = DATE + " %-5level [%t] %logger - %msg%n";
  private static final String BOOT_PATTERN =
      "%clr{%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX}}{faint} %clr{%5p} %clr{%pid}{magenta}"
          + " %clr{--- %esb{orders}%esb{}[%15.15t] }{faint}%clr{%-40.40c{1.}}{cyan}"
          + " %clr{:}{faint} %m%n%xwEx";
  private static final String CUSTOM_TEMPLATE =
      """
      {"time": {"$resolver": "timestamp", "epoch": {"unit": "millis", "rounded": true}},
       "severity": {"$resolver": "level", "field": "name"},
       "service": {"name": "orders", "version": "4.2.0"},
       "logger": {"$resolver": "logger", "field": "name"},
       "request": {"$resolver": "mdc", "key": "requestId"},
       "text": {"$resolver": "message", "stringified": true},
       "error": {"$resolver": "exception", "field": "stackTrace", "stackTrace": {"stringified": true}}}
      """;

  private Configurations() {}

  /** Writes the backend's configuration into the child's working folder and points it there. */
  static void apply(Backend backend, Scenario scenario, ChildJvm child, Path folder)
      throws IOException {
    Path file = folder.resolve(FILE);
    switch (backend.flavour) {
      case DROP_IN, APPENDER, LOG4J -> {
        Files.writeString(file, log4j(backend, scenario));
        child.property("log4j2.configurationFile", file);
      }
      case LOGBACK -> {
        Files.writeString(file, logback(backend));
        child.property("logback.configurationFile", file);
      }
      case GFLOG -> {
        Files.writeString(file, gflog());
        child.property("gflog.config", file);
      }
      case BARE -> {}
    }
    if (backend.isMillrace()) {
      scenario.settings().forEach((name, value) -> child.property("millrace." + name, value));
    }
    if (backend == Backend.LOG4J || backend == Backend.LOG4J_SLEEP) {
      child.property(
          "log4j2.contextSelector",
          "org.apache.logging.log4j.core.async.AsyncLoggerContextSelector");
    }
    if (backend == Backend.LOG4J_SLEEP) {
      child.property("log4j2.asyncLoggerWaitStrategy", "Sleep");
    }
    if (scenario.layout() == Layout.BOOT) {
      child.library("boot-converters");
    }
  }

  private static String log4j(Backend backend, Scenario scenario) {
    boolean tuned = !backend.isMillrace() && backend != Backend.LOG4J_SYNC;
    String layout = layout(scenario.layout());
    String appenders = "";
    String refs = "";
    if (scenario.sink().hasFile()) {
      appenders += file(scenario.sink() == Sink.ROLLING_FILE, tuned, layout);
      refs += "<AppenderRef ref='file'/>";
    }
    if (scenario.sink().hasConsole()) {
      String tuning = tuned ? "direct='true' immediateFlush='false'" : "";
      appenders += "<Console name='console' %s>%s</Console>".formatted(tuning, layout);
      refs += "<AppenderRef ref='console'/>";
    }
    if (backend == Backend.MILLRACE_APPENDER || backend == Backend.LOG4J_APPENDER) {
      String element = backend.isMillrace() ? "Millrace" : "Async";
      appenders += "<%s name='async'>%s</%s>".formatted(element, refs, element);
      refs = "<AppenderRef ref='async'/>";
    }
    String location = tuned && scenario.layout() == Layout.LOCATION ? "includeLocation='true'" : "";
    return """
        <Configuration status='warn'>
          <Appenders>%s</Appenders>
          <Loggers><Root level='info' %s>%s</Root></Loggers>
        </Configuration>
        """
        .formatted(appenders, location, refs);
  }

  private static String file(boolean rolling, boolean tuned, String layout) {
    String element = (rolling ? "Rolling" : "") + (tuned ? "RandomAccessFile" : "File");
    String attributes = tuned ? "immediateFlush='false'" : "";
    String children = layout;
    if (rolling) {
      attributes += " filePattern='" + LogFiles.ARCHIVE + "/%d{yyyy-MM-dd}-%i.log'";
      children +=
          """
          <Policies><TimeBasedTriggeringPolicy/><SizeBasedTriggeringPolicy size='100 MB'/></Policies>
          <DefaultRolloverStrategy fileIndex='nomax'/>
          """;
    }
    return "<%s name='file' fileName='%s' %s>%s</%s>"
        .formatted(element, LogFiles.FILE, attributes, children, element);
  }

  private static String layout(Layout layout) {
    return switch (layout) {
      case COMMON -> pattern(PATTERN);
      case CONTEXT -> pattern(DATE + " %-5level [%t] %X{requestId} %logger %X - %msg%n");
      case WIDTHS -> pattern("%d{ISO8601} %5p [%-15.15t] %-30.30c{1.} %c{1} : %m%n");
      case COLOURS ->
          pattern("%style{" + DATE + "}{dim} %highlight{%-5level} [%t] %cyan{%logger{2}} - %msg%n");
      case BOOT -> pattern(BOOT_PATTERN);
      case LOCATION -> pattern(DATE + " %-5level [%t] %C{1}.%M(%F:%L) - %msg%n");
      case ECS -> "<JsonTemplateLayout eventTemplateUri='classpath:EcsLayout.json'/>";
      case LOGSTASH ->
          "<JsonTemplateLayout eventTemplateUri='classpath:LogstashJsonEventLayoutV1.json'/>";
      case CUSTOM_JSON -> "<JsonTemplateLayout eventTemplate='" + CUSTOM_TEMPLATE + "'/>";
    };
  }

  private static String pattern(String pattern) {
    return "<PatternLayout charset='UTF-8' disableAnsi='false' pattern=\"" + pattern + "\"/>";
  }

  /** AsyncAppender never flushes by itself, so its file must; the Disruptor one does per batch. */
  private static String logback(Backend backend) {
    String async =
        backend == Backend.LOGBACK
            ? """
              <appender name='async' class='ch.qos.logback.classic.AsyncAppender'>
                <queueSize>16384</queueSize><discardingThreshold>0</discardingThreshold>
              """
            : """
              <appender name='async' class='net.logstash.logback.appender.LoggingEventAsyncDisruptorAppender'>
                <ringBufferSize>16384</ringBufferSize><appendTimeout>1 hour</appendTimeout>
              """;
    return """
        <configuration>
          <appender name='file' class='ch.qos.logback.core.FileAppender'>
            <file>%s</file><immediateFlush>%s</immediateFlush><bufferSize>256KB</bufferSize>
            <encoder><pattern>%s</pattern></encoder>
          </appender>
          %s<appender-ref ref='file'/></appender>
          <root level='info'><appender-ref ref='async'/></root>
        </configuration>
        """
        .formatted(LogFiles.FILE, backend == Backend.LOGBACK, PATTERN, async);
  }

  private static String gflog() {
    return """
        <config>
          <appender name='file' factory='com.epam.deltix.gflog.core.appender.FileAppenderFactory' file='%s'>
            <layout template='%%d %%p [%%t] %%c - %%m%%n'/>
          </appender>
          <logger level='INFO'><appender-ref ref='file'/></logger>
        </config>
        """
        .formatted(LogFiles.FILE);
  }
}
