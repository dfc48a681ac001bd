package dev.millrace.stress.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Flavour;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
  @TempDir Path folder;

  @Test
  void eachSourceWinsOverTheNextAndARingsOwnNameWithinIt() throws Exception {
    Files.writeString(
        folder.resolve("log4j2.xml"),
        """
        <Configuration>
          <Properties><Property name="stream">stdout</Property></Properties>
          <Appenders>
            <Null name="none"/>
            <Millrace name="main" profile="batch" bufferSize="1" overflow="print" maxWait="1s"
                      printTo="${stream}" flushLevel="error"><AppenderRef ref="none"/></Millrace>
            <Millrace name="audit-log"><AppenderRef ref="none"/></Millrace>
          </Appenders>
          <Loggers><Root level="info"><AppenderRef ref="main"/></Root></Loggers>
        </Configuration>
        """);
    Files.writeString(
        folder.resolve("log4j2.component.properties"),
        """
        millrace.bufferSize = 2
        millrace.overflow = block
        millrace.max-wait = 250ms
        millrace.audit-log.max_wait = 3s
        """);
    ChildJvm.Result result =
        child(Flavour.APPENDER)
            .property("millrace.bufferSize", " 16K ")
            .property("millrace.audit-log.bufferSize", "0")
            .env("MILLRACE_MAIN_BUFFER_SIZE", "3")
            .env("MILLRACE_OVERFLOW", "DROP")
            .env("MILLRACE_AUDIT_LOG_OVERFLOW", "block")
            .env("MILLRACE_MAX_BYTES", "8 MB")
            .run(Service.PATIENCE);

    assertThat(result.stderr()).isEmpty();
    assertThat(result.stdout().lines())
        .contains(
            "beans 2",
            "start main bufferSize = 16384 (system property millrace.bufferSize)",
            "start main overflow = drop (environment variable MILLRACE_OVERFLOW)",
            "start main maxBytes = 8 MB (environment variable MILLRACE_MAX_BYTES)",
            "start main maxWait = 250ms (application property millrace.max-wait)",
            "start main printTo = stdout (XML attribute printTo)",
            "start main flushLevel = error (XML attribute flushLevel)",
            "start main stallTimeout = 1min (profile batch)",
            "start main journal = off (default)",
            "start audit-log bufferSize = 0 (system property millrace.audit-log.bufferSize)",
            "start audit-log overflow = block (environment variable MILLRACE_AUDIT_LOG_OVERFLOW)",
            "start audit-log maxWait = 3s (application property millrace.audit-log.max_wait)");
  }

  @Test
  void eachMistakeIsNamedOnceAndLoggingGoesOn() throws Exception {
    Path configuration =
        Files.writeString(
            folder.resolve("log4j2.xml"),
            """
        <Configuration>
          <Appenders>
            <Console name="console"><PatternLayout pattern="%m%n"/></Console>
            <Millrace name="main" bufferSize="1000" overflw="drop">
              <PatternLayout/>
              <OverflowRule loger="com.acme" overflow="drop"/>
              <AppenderRef ref="console"/>
              <AppenderRef ref="consol"/>
            </Millrace>
          </Appenders>
          <Loggers><Root level="info"><AppenderRef ref="main"/></Root></Loggers>
        </Configuration>
        """);
    Files.writeString(folder.resolve("log4j2.component.properties"), "millrace.stalTimeout=1s");
    ChildJvm.Result result =
        child(Flavour.DROP_IN)
            .property("millrace.bufferSize", "2000000000")
            .property("millrace.mian.reserve", "1")
            .env("MILLRACE_MAX_WIAT", "1s")
            .args(configuration)
            .run(Service.PATIENCE);

    assertThat(result.stderr().lines())
        .satisfiesExactlyInAnyOrder(
            line -> assertThat(line).contains("\"overflw\"", "nearest name is overflow"),
            line ->
                assertThat(line)
                    .contains("<PatternLayout> is ignored inside <Millrace name=\"main\">"),
            line -> assertThat(line).contains("\"loger\"", "logger"),
            line -> assertThat(line).contains("ref=\"consol\"", "[console]"),
            line -> assertThat(line).contains("\"2000000000\"", "0 to 16777216", "Using 1000"),
            line -> assertThat(line).contains("millrace.mian.reserve", "is millrace.main.reserve"),
            line -> assertThat(line).contains("MILLRACE_MAX_WIAT", "is MILLRACE_MAX_WAIT"),
            line -> assertThat(line).contains("millrace.stalTimeout", "is millrace.stallTimeout"));
    assertThat(result.stdout().lines())
        .contains(
            "started",
            "info under log4j2.xml",
            "start main bufferSize = 1000 (XML attribute bufferSize)");
  }

  @Test
  void anUnknownElementIsNamedAndItsRingStillWrites() throws Exception {
    Files.writeString(
        folder.resolve("log4j2.properties"),
        """
        status = info
        appender.console.type = Console
        appender.console.name = console
        appender.ring.type = Millrace
        appender.ring.name = main
        appender.ring.rule.type = OverflowRool
        appender.ring.ref.type = AppenderRef
        appender.ring.ref.ref = console
        rootLogger = info, main
        """);
    ChildJvm.Result result = child(Flavour.DROP_IN).run(Service.PATIENCE);

    assertThat(result.stderr())
        .contains("<OverflowRool> is ignored inside <Millrace name=\"main\">");
    assertThat(result.stdout().lines()).contains("started");
    // Log4j's status level is the way to see the settings without code or JMX.
    assertThat(result.stdout() + result.stderr())
        .contains("Millrace ring \"main\": [bufferSize = 16384 (default), ");
  }

  private ChildJvm child(Flavour flavour) {
    return ChildJvm.of(flavour, ShowSettings.class).jars(folder).workingDirectory(folder);
  }
}
