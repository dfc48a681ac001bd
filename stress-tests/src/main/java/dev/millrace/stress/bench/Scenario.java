package dev.millrace.stress.bench;

import java.util.Map;

/**
 * What is logged, by how many threads, how and where to.
 *
 * @param stackDepth the least number of frames beneath a log call
 * @param settings Millrace's settings, where a row departs from the defaults
 */
record Scenario(
    Workload workload,
    int threads,
    boolean virtual,
    int stackDepth,
    Layout layout,
    Sink sink,
    Map<String, String> settings) {

  static final Scenario COMMON =
      new Scenario(Workload.COMMON, 1, false, 0, Layout.COMMON, Sink.FILE, Map.of());

  /** The calls that the application makes. */
  enum Workload {
    COMMON,
    CONTEXT,
    SOME_ERRORS,
    EXCEPTIONS,
    MUTABLE,
    OBJECTS,
    DOUBLES,
    NON_LATIN,
    LARGE,
    CONCATENATED,
    MANY_LOGGERS,
    FLUENT,
    LOG4J_API
  }

  enum Layout {
    COMMON,
    CONTEXT,
    WIDTHS,
    COLOURS,
    BOOT,
    LOCATION,
    ECS,
    LOGSTASH,
    CUSTOM_JSON
  }

  enum Sink {
    FILE,
    ROLLING_FILE,
    CONSOLE,
    CONSOLE_AND_FILE;

    boolean hasConsole() {
      return this == CONSOLE || this == CONSOLE_AND_FILE;
    }

    boolean hasFile() {
      return this != CONSOLE;
    }
  }

  Scenario with(Workload other) {
    return new Scenario(other, threads, virtual, stackDepth, layout, sink, settings);
  }

  Scenario with(Layout other) {
    return new Scenario(workload, threads, virtual, stackDepth, other, sink, settings);
  }

  Scenario with(Sink other) {
    return new Scenario(workload, threads, virtual, stackDepth, layout, other, settings);
  }

  Scenario onThreads(int count) {
    return new Scenario(workload, count, false, stackDepth, layout, sink, settings);
  }

  Scenario onVirtualThreads(int count) {
    return new Scenario(workload, count, true, stackDepth, layout, sink, settings);
  }

  Scenario atDepth(int frames) {
    return new Scenario(workload, threads, virtual, frames, layout, sink, settings);
  }

  Scenario withSetting(String name, String value) {
    return new Scenario(workload, threads, virtual, stackDepth, layout, sink, Map.of(name, value));
  }
}
