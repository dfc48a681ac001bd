package dev.millrace.stress.differential;

import static dev.millrace.stress.differential.Scene.file;
import static dev.millrace.stress.differential.Scene.pattern;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.differential.foreign.TenantProvider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.logging.log4j.core.util.ContextDataProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Code of unknown origin reads a thread-local, and finds the caller's. */
class UnknownCodeTest {
  @Test
  void runsOnTheCallingThread(@TempDir Path provider) throws Exception {
    Path services = Files.createDirectories(provider.resolve("META-INF/services"));
    Files.writeString(
        services.resolve(ContextDataProvider.class.getName()), TenantProvider.class.getName());
    String plain = pattern("%m%n");
    String appenders =
        file("converter", pattern("%tenant %m%n"))
            + file("nested", pattern("%highlight{%notEmpty{[%tenant]}} %m%n"))
            + file(
                "inJson",
                Layouts.json("{\"t\":{\"$resolver\":\"pattern\",\"pattern\":\"%tenant\"}}"))
            + file("layout", "<TenantLayout/>")
            + file("lookup", pattern("$${tenant:name} %m%n"))
            + file(
                "field",
                """
                <JsonTemplateLayout>
                  <EventTemplateAdditionalField key='t' value='$${tenant:name}'/>
                </JsonTemplateLayout>""")
            + file("provider", pattern("%X{tenant} %m%n"))
            + file("filter", plain + "<TenantFilter/>")
            + file("refFilter", plain)
            + file("loggerFilter", plain)
            + "<Foreign name='appender'><TenantLayout/></Foreign>";
    List<String> queued =
        List.of("converter", "nested", "inJson", "layout", "lookup", "field", "provider", "filter");
    StringBuilder loggers = new StringBuilder("<Loggers><Root level='info'/>");
    for (int i = 0; i < queued.size(); i++) {
      loggers.append("<Logger name='n%d'>%s</Logger>".formatted(i, Scene.refs(queued.get(i))));
    }
    loggers.append(
        """
        <Logger name='n8'><AppenderRef ref='refFilter'><TenantFilter/></AppenderRef></Logger>
        <Logger name='n9'><TenantFilter/><AppenderRef ref='loggerFilter'/></Logger>
        <Logger name='n10'><AppenderRef ref='appender'/></Logger>
        </Loggers>""");

    Comparison comparison =
        new Comparison("unknown-code")
            .classPath(provider)
            .play(
                List.of(
                    Scene.of("tenants", appenders, loggers.toString(), queued, Actions.TENANTS)));

    comparison.assertSameFiles("tenants");
    Map<String, String> files = comparison.files(Side.DROP_IN, "tenants");
    assertThat(files).hasSize(11);
    files.forEach(
        (name, lines) -> {
          if (name.toLowerCase(Locale.ROOT).contains("filter")) {
            assertThat(lines).as(name).hasLineCount(10);
          } else {
            assertThat(lines).as(name).contains("acme", "tenant-29");
          }
        });
    assertThat(comparison.slowRoutes(Side.DROP_IN, "tenants"))
        .filteredOn(why -> why.startsWith("appender") && why.contains("is synchronous"))
        .singleElement()
        .asString()
        .contains("'appender'");
  }
}
