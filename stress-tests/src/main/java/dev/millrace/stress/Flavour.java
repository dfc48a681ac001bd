package dev.millrace.stress;

import java.util.List;

/**
 * The logging stack on a child JVM's class path, as folders under {@code target/lib}. The peers get
 * no Millrace jar, because its mere presence changes Log4j's logger context.
 */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum Flavour {
  /** Millrace as the SLF4J provider. */
  DROP_IN("slf4j-api", "millrace-slf4j", "millrace-appender", "log4j"),
  /** The Millrace appender behind Log4j's own SLF4J bridge. */
  APPENDER("slf4j-api", "log4j-slf4j", "millrace-appender", "log4j"),
  /** Stock Log4j, with the Disruptor on which its AsyncLogger loses nothing. */
  LOG4J("slf4j-api", "log4j-slf4j", "log4j", "disruptor-3"),
  /** Logback, with logstash-logback-encoder. */
  LOGBACK("slf4j-api", "logback", "logstash"),
  /** gflog, through its own API. */
  GFLOG("gflog"),
  /** No logging library: the caller picks each one. */
  BARE;

  final List<String> libraries;

  Flavour(String... libraries) {
    this.libraries = List.of(libraries);
  }
}
