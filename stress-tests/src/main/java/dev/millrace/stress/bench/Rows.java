package dev.millrace.stress.bench;

import static dev.millrace.stress.bench.Backend.GFLOG;
import static dev.millrace.stress.bench.Backend.LOG4J;
import static dev.millrace.stress.bench.Backend.LOG4J_APPENDER;
import static dev.millrace.stress.bench.Backend.LOG4J_SLEEP;
import static dev.millrace.stress.bench.Backend.LOG4J_SYNC;
import static dev.millrace.stress.bench.Backend.LOGBACK;
import static dev.millrace.stress.bench.Backend.LOGSTASH;
import static dev.millrace.stress.bench.Backend.MILLRACE;
import static dev.millrace.stress.bench.Backend.MILLRACE_APPENDER;
import static dev.millrace.stress.bench.Backend.WRITE;
import static dev.millrace.stress.bench.Scenario.COMMON;

import dev.millrace.stress.bench.Goal.Kind;
import dev.millrace.stress.bench.Scenario.Layout;
import dev.millrace.stress.bench.Scenario.Sink;
import dev.millrace.stress.bench.Scenario.Workload;
import java.util.List;
import java.util.stream.Stream;

/** Everything that the benchmark measures, with the goals. */
final class Rows {
  private static final Scenario CONTEXT = COMMON.with(Workload.CONTEXT);
  private static final Scenario JOURNAL = COMMON.withSetting("journal", "journal");
  private static final Scenario UNBUFFERED = COMMON.withSetting("bufferSize", "0");

  static final Row ONE_THREAD = headline("file-1", "File, 1 thread", COMMON);
  static final Row FOUR_THREADS = headline("file-4", "File, 4 threads", COMMON.onThreads(4));
  static final Row LATENCY =
      new Row(
          "latency",
          "Call latency in bursts",
          Probe.LATENCY,
          COMMON,
          5,
          MILLRACE,
          List.of(
              lower(Metric.P50, LOG4J, 2),
              lower(Metric.P99, LOG4J, 10),
              lower(Metric.P99, LOG4J_SLEEP, 1)),
          List.of(LOG4J_APPENDER, LOG4J_SYNC, LOGBACK, LOGSTASH, GFLOG));

  static final List<Row> THROUGHPUT =
      List.of(
          ONE_THREAD,
          FOUR_THREADS,
          rate("rolling-1", "RollingFile, 1 thread", COMMON.with(Sink.ROLLING_FILE), faster(4)),
          rate(
              "rolling-4",
              "RollingFile, 4 threads",
              COMMON.with(Sink.ROLLING_FILE).onThreads(4),
              faster(4)),
          rate("threads-16", "16 threads", COMMON.onThreads(16), faster(4)),
          rate("threads-64", "64 threads", COMMON.onThreads(64), faster(4)),
          rate(
              "threads-virtual",
              "10,000 virtual threads",
              COMMON.onVirtualThreads(10_000),
              faster(4)),
          rate("pattern-context", "Context map", CONTEXT.with(Layout.CONTEXT), faster(3)),
          rate("pattern-widths", "Widths and abbreviations", COMMON.with(Layout.WIDTHS), faster(3)),
          rate("pattern-colours", "Colours", COMMON.with(Layout.COLOURS), faster(3)),
          rate(
              "pattern-boot", "Spring Boot's default pattern", COMMON.with(Layout.BOOT), faster(3)),
          rate("json-ecs", "JSON, ECS", CONTEXT.with(Layout.ECS), faster(3)),
          rate("json-logstash", "JSON, Logstash", CONTEXT.with(Layout.LOGSTASH), faster(3)),
          rate("json-custom", "JSON, custom template", CONTEXT.with(Layout.CUSTOM_JSON), faster(3)),
          rate("console", "Console into a pipe", COMMON.with(Sink.CONSOLE), faster(3)),
          rate("console-file", "Console and file", COMMON.with(Sink.CONSOLE_AND_FILE), faster(3)),
          rate(
              "location-10",
              "Caller location, depth 10",
              COMMON.with(Layout.LOCATION).atDepth(10),
              faster(2)),
          rate(
              "location-100",
              "Caller location, depth 100",
              COMMON.with(Layout.LOCATION).atDepth(100),
              faster(2)),
          rate(
              "exceptions",
              "Exceptions with causes",
              COMMON.with(Workload.EXCEPTIONS).atDepth(20),
              faster(2)),
          rate("args-mutable", "Mutable arguments", COMMON.with(Workload.MUTABLE), faster(2)),
          rate("args-objects", "Object arguments", COMMON.with(Workload.OBJECTS), faster(2)),
          rate("args-doubles", "Doubles", COMMON.with(Workload.DOUBLES), faster(2)),
          rate("text-non-latin", "Non-Latin text", COMMON.with(Workload.NON_LATIN), faster(2)),
          rate("text-4k", "4 KB messages", COMMON.with(Workload.LARGE), faster(2)),
          rate(
              "text-concatenated",
              "Concatenated templates",
              COMMON.with(Workload.CONCATENATED),
              faster(2)),
          rate("loggers-5000", "5,000 loggers", COMMON.with(Workload.MANY_LOGGERS), faster(2)),
          rate("api-fluent", "Fluent API", COMMON.with(Workload.FLUENT), faster(2)),
          rate("api-log4j", "Log4j API", COMMON.with(Workload.LOG4J_API), faster(2)),
          new Row(
              "api-stock-bridge",
              "Appender with the stock SLF4J bridge",
              Probe.THROUGHPUT,
              COMMON,
              3,
              MILLRACE_APPENDER,
              List.of(faster(2)),
              List.of()));

  static final List<Row> DURABILITY =
      List.of(
          rate("journal-1", "journal, 1 thread", JOURNAL, overSync(Kind.TIMES_HIGHER, 8)),
          rate(
              "journal-4",
              "journal, 4 threads",
              JOURNAL.onThreads(4),
              overSync(Kind.TIMES_HIGHER, 8)),
          rate("unbuffered-1", "bufferSize=0, 1 thread", UNBUFFERED, overSync(Kind.SHOWN, 0)),
          rate(
              "unbuffered-16",
              "bufferSize=0, 16 threads",
              UNBUFFERED.onThreads(16),
              overSync(Kind.TIMES_HIGHER, 1)),
          rate(
              "buffer-of-one",
              "bufferSize=1, 1 thread",
              COMMON.withSetting("bufferSize", "1"),
              overSync(Kind.SHOWN, 0)),
          rate(
              "flush-on-error",
              "flushLevel=error, 1% errors, 1 thread",
              COMMON.with(Workload.SOME_ERRORS).withSetting("flushLevel", "error"),
              overSync(Kind.SHOWN, 0)));

  static final List<Row> COSTS =
      List.of(
          LATENCY,
          cost(
              "disabled",
              "A disabled call",
              Probe.DISABLED,
              2,
              lower(Metric.DISABLED, LOG4J, 1),
              lower(Metric.DISABLED, LOGBACK, 1)),
          // The smallest object has 16 bytes, so under half a byte a call is none.
          cost(
              "allocation",
              "Allocation",
              Probe.ALLOCATION,
              1,
              under(Metric.GARBAGE_0_TO_2, 0.5),
              under(Metric.GARBAGE_3, 0.5)),
          cost("steady", "A steady 10,000 lines/s", Probe.STEADY, 3, lower(Metric.CPU, LOG4J, 1)),
          cost("idle", "Idle", Probe.IDLE, 1, under(Metric.IDLE, 0.1), under(Metric.LONE_LINE, 5)),
          cost(
              "footprint",
              "Footprint",
              Probe.FOOTPRINT,
              7,
              new Goal(Metric.HEAP, LOG4J_SYNC, Kind.EXCESS_UNDER, 4),
              new Goal(Metric.START, LOG4J_SYNC, Kind.WITHIN, 1.1)));

  static final List<Row> ALL =
      Stream.of(THROUGHPUT, DURABILITY, COSTS).flatMap(List::stream).toList();

  private Rows() {}

  static Row byId(String id) {
    return ALL.stream().filter(row -> row.id().equals(id)).findFirst().orElseThrow();
  }

  private static Row headline(String id, String title, Scenario scenario) {
    return new Row(
        id,
        title,
        Probe.THROUGHPUT,
        scenario,
        5,
        MILLRACE,
        List.of(
            faster(4),
            lower(Metric.CPU, LOG4J, 3),
            new Goal(Metric.RATE, GFLOG, Kind.TIMES_HIGHER, 2)),
        List.of(LOG4J_APPENDER, LOG4J_SYNC, LOGBACK, LOGSTASH, WRITE));
  }

  private static Row rate(String id, String title, Scenario scenario, Goal goal) {
    return new Row(id, title, Probe.THROUGHPUT, scenario, 3, MILLRACE, List.of(goal), List.of());
  }

  private static Row cost(String id, String title, Probe probe, int forks, Goal... goals) {
    return new Row(id, title, probe, COMMON, forks, MILLRACE, List.of(goals), List.of());
  }

  private static Goal faster(double times) {
    return new Goal(Metric.RATE, LOG4J, Kind.TIMES_HIGHER, times);
  }

  private static Goal overSync(Kind kind, double times) {
    return new Goal(Metric.RATE, LOG4J_SYNC, kind, times);
  }

  private static Goal lower(Metric metric, Backend peer, double times) {
    return new Goal(metric, peer, Kind.TIMES_LOWER, times);
  }

  private static Goal under(Metric metric, double bound) {
    return new Goal(metric, LOG4J, Kind.UNDER, bound);
  }
}
