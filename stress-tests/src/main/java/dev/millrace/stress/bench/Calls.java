package dev.millrace.stress.bench;

import dev.millrace.stress.bench.Scenario.Workload;

/** The application under measurement. Each call makes exactly one event. */
interface Calls {
  static Calls of(Backend backend, Workload workload) {
    if (backend == Backend.WRITE) {
      return new RawWrites();
    }
    if (backend == Backend.GFLOG) {
      return new GflogCalls();
    }
    return workload == Workload.LOG4J_API ? new Log4jCalls() : Slf4jCalls.of(workload);
  }

  /** Logs the event numbered {@code i}, whose number picks its logger, template and values. */
  void log(int i);

  /** Logs a plain text, which the harness then looks for in the file. */
  void mark(String text);

  default void logRange(int from, int to) {
    for (int i = from; i < to; i++) {
      log(i);
    }
  }
}
