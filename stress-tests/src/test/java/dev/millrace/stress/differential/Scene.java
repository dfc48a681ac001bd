package dev.millrace.stress.differential;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * A configuration and what an application does under it. The configuration names its files under
 * {@code ${sys:out}}.
 *
 * @param stock the XML that stock Log4j is given
 * @param dropIn the XML that the drop-in is given
 * @param wrapped the configuration for the appender, in the given {@code format}
 */
record Scene(
    String name, String stock, String dropIn, String wrapped, String format, Program program)
    implements Serializable {

  /** The appender's side gets a {@code <Millrace>} in front of each appender that is named. */
  static Scene of(
      String name, String appenders, String rest, List<String> toWrap, Program program) {
    StringBuilder rings = new StringBuilder();
    String rerouted = rest;
    for (String appender : toWrap) {
      rerouted = rerouted.replace("ref='" + appender + "'", "ref='ring-" + appender + "'");
      rings.append(
          "<Millrace name='ring-%s'><AppenderRef ref='%s'/></Millrace>\n"
              .formatted(appender, appender));
    }
    String plain = xml(appenders, rest);
    return new Scene(name, plain, plain, xml(appenders + rings, rerouted), "xml", program);
  }

  static String xml(String appenders, String rest) {
    boolean foreign = appenders.contains("<Foreign");
    String packages = foreign ? "packages='" + Scene.class.getPackageName() + ".foreign'" : "";
    return "<Configuration status='off' %s><Appenders>\n%s</Appenders>\n%s</Configuration>"
        .formatted(packages, appenders, rest);
  }

  static String refs(String... appenders) {
    return Stream.of(appenders).map(name -> "<AppenderRef ref='" + name + "'/>").collect(joining());
  }

  static String file(String name, String children) {
    return "<File name='%s' fileName='${sys:out}/%s.log'>%s</File>\n"
        .formatted(name, name, children);
  }

  static String pattern(String pattern) {
    return "<PatternLayout pattern='" + escape(pattern) + "'/>";
  }

  static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("'", "&apos;");
  }
}
