package dev.millrace.stress.faults;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.logging.log4j.core.LoggerContext;

/** Writes a child JVM's log4j2.xml: one ring, in front of an appender named {@code out}. */
final class Config {
  static final Path FILE = Path.of("log4j2.xml");

  private final Setup setup;
  private final List<String> settings;
  private String layout = "<PatternLayout pattern='%m%n'/>";
  private String rules = "";
  private String file;
  private String moreAppenders = "";
  private String moreRefs = "";

  Config(Setup setup, String... settings) {
    this.setup = setup;
    this.settings = List.of(settings);
  }

  Config pattern(String pattern) {
    return layout("<PatternLayout pattern='" + pattern + "'/>");
  }

  Config layout(String element) {
    layout = element;
    return this;
  }

  Config rules(String elements) {
    rules = elements;
    return this;
  }

  /** Writes to a File appender in place of the sink. */
  Config file(String name) {
    file = name;
    return this;
  }

  /** Adds appenders, and has the root logger refer to one of them. */
  Config also(String ref, String appenders) {
    moreAppenders += appenders;
    moreRefs += "<AppenderRef ref='" + ref + "'/>";
    return this;
  }

  /** Starts logging, with standard output and error taken over. */
  Rig start() {
    write();
    return new Rig();
  }

  void reload() {
    write();
    LoggerContext.getContext(false).reconfigure();
  }

  void write() {
    System.getProperties().keySet().removeIf(key -> key.toString().startsWith("millrace."));
    StringBuilder attributes = new StringBuilder();
    for (String setting : settings) {
      String[] pair = setting.split("=", 2);
      attributes.append(" %s='%s'".formatted(pair[0], pair[1]));
      if (setup == Setup.DROP_IN) {
        System.setProperty("millrace." + pair[0], pair[1]);
      }
    }
    String ring =
        "<Millrace name='ring'%s>%s<AppenderRef ref='out'/></Millrace>"
            .formatted(attributes, rules);
    String xml =
        """
        <Configuration packages='dev.millrace.stress.faults.plugins'>
          <Appenders>%s%s%s</Appenders>
          <Loggers><Root level='debug'><AppenderRef ref='%s'/>%s</Root></Loggers>
        </Configuration>
        """
            .formatted(
                appender(),
                setup == Setup.DROP_IN ? "" : ring,
                moreAppenders,
                setup == Setup.DROP_IN ? "out" : "ring",
                moreRefs);
    try {
      Files.writeString(FILE, xml);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String appender() {
    if (file != null) {
      return "<File name='out' fileName='%s'>%s</File>".formatted(file, layout);
    }
    return "<%1$s name='out'>%2$s</%1$s>"
        .formatted(setup.isThirdParty() ? "Mock" : "Console", layout);
  }
}
