package dev.millrace.stress.bench;

import dev.millrace.stress.bench.Scenario.Sink;
import dev.millrace.stress.bench.Scenario.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The JMH benchmarks. The arguments are boxed already, so any garbage is the logger's. */
@State(Scope.Thread)
public class SingleCalls {
  private static final Logger LOG = LoggerFactory.getLogger(Shop.ORDERS);

  private final LogFiles files = new LogFiles(Path.of(""), Sink.FILE);
  private final Calls marker = Slf4jCalls.of(Workload.COMMON);
  private final String user = Shop.user(80);
  private final Long order = Shop.order(1);
  private final Integer amount = Shop.amount(1);
  private int events;

  @Benchmark
  public void disabled() {
    LOG.debug("Reserved {} items for order {}", amount, order);
  }

  @Benchmark
  public void upToTwoArguments() {
    switch (events++ % 3) {
      case 0 -> LOG.info("Request received and authenticated");
      case 1 -> LOG.info("Loaded the basket of {}", user);
      default -> LOG.info("Reserved {} items for order {}", amount, order);
    }
  }

  /** SLF4J takes these as an array, which is garbage unless the JIT can do away with it. */
  @Benchmark
  public void threeArguments() {
    events++;
    LOG.info("Order {} of {} has {} items", order, user, amount);
  }

  @TearDown(Level.Iteration)
  public void verify() throws IOException {
    files.awaitEnd(marker);
    files.verifyAndEmpty(events);
    events = 0;
  }

  /** Runs the benchmarks above, each in a JVM that JMH forks with this one's options. */
  record Harness(int iterations, double length) {
    Map<Metric, Double> disabled() throws RunnerException {
      return Map.of(Metric.DISABLED, run("disabled", 3).getPrimaryResult().getScore());
    }

    Map<Metric, Double> allocation() throws RunnerException {
      return Map.of(
          Metric.GARBAGE_0_TO_2,
          garbage("upToTwoArguments"),
          Metric.GARBAGE_3,
          garbage("threeArguments"));
    }

    private double garbage(String method) throws RunnerException {
      return Objects.requireNonNull(run(method, 10).getSecondaryResults().get("gc.alloc.rate.norm"))
          .getScore();
    }

    private RunResult run(String method, int warmUps) throws RunnerException {
      TimeValue time = TimeValue.milliseconds((long) Math.ceil(150 * length));
      return new Runner(
              new OptionsBuilder()
                  .include("SingleCalls." + method)
                  .mode(Mode.AverageTime)
                  .timeUnit(TimeUnit.NANOSECONDS)
                  .forks(1)
                  .warmupIterations(warmUps)
                  .warmupTime(time)
                  .measurementIterations(iterations)
                  .measurementTime(time)
                  .addProfiler(GCProfiler.class)
                  .shouldFailOnError(true)
                  .verbosity(VerboseMode.SILENT)
                  .build())
          .runSingle();
    }
  }
}
