package dev.millrace.stress.bench;

import dev.millrace.stress.Flavour;
import java.util.Locale;

/** A logging stack under measurement. {@link Configurations} sets each one up. */
enum Backend {
  MILLRACE("Millrace", Flavour.DROP_IN),
  MILLRACE_APPENDER("Millrace appender, stock bridge", Flavour.APPENDER),
  LOG4J("Log4j AsyncLogger", Flavour.LOG4J),
  LOG4J_SLEEP("Log4j AsyncLogger, Sleep", Flavour.LOG4J),
  LOG4J_APPENDER("Log4j Async appender", Flavour.LOG4J),
  LOG4J_SYNC("Log4j synchronous", Flavour.LOG4J),
  LOGBACK("Logback AsyncAppender", Flavour.LOGBACK),
  LOGSTASH("Logstash Disruptor appender", Flavour.LOGBACK),
  GFLOG("gflog, own API and layout", Flavour.GFLOG),
  WRITE("write alone (the limit)", Flavour.BARE);

  final String label;
  final Flavour flavour;

  Backend(String label, Flavour flavour) {
    this.label = label;
    this.flavour = flavour;
  }

  boolean isMillrace() {
    return this == MILLRACE || this == MILLRACE_APPENDER;
  }

  /** The name on the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
