package dev.millrace.stress.differential;

import java.util.List;

/** A logging stack that plays the scenes. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
enum Side {
  /** The oracle: synchronous Log4j behind its own SLF4J bridge. */
  STOCK("log4j-slf4j"),
  DROP_IN("millrace-slf4j", "millrace-appender"),
  /** {@code <Millrace>} behind Log4j's own SLF4J bridge. */
  APPENDER("log4j-slf4j", "millrace-appender");

  final List<String> libraries;

  Side(String... libraries) {
    this.libraries = List.of(libraries);
  }
}
