package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.assertComplete;
import static dev.millrace.stress.faults.Numbered.log;
import static dev.millrace.stress.faults.Threads.PATIENCE;
import static dev.millrace.stress.faults.Threads.await;
import static dev.millrace.stress.faults.Threads.inThreads;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import dev.millrace.stress.ChildJvm;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.management.ObjectName;
import org.apache.logging.log4j.LogManager;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** The first calls lose nothing, and a stop leaves nothing behind. */
class StartAndStopTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED"})
  void manyThreadsMayMakeTheFirstCalls(Setup setup) throws Exception {
    try (Running child =
        Running.start(Scenario.of(getClass(), "startAtOnce", setup, folder), folder)) {
      child.assertExit(0);
      assertComplete(child.lines("app.log"), "t", 16, 1000);
    }
  }

  /** Some threads are interrupted while they wait for the configuration. */
  void startAtOnce(Setup setup) throws Exception {
    setup.with().file("app.log").write();
    CountDownLatch ready = new CountDownLatch(16);
    Threads.Crew crew =
        inThreads(
            "t",
            16,
            t -> {
              ready.countDown();
              while (ready.getCount() > 0) {
                LockSupport.parkNanos(100_000);
              }
              if (setup == Setup.DROP_IN && t % 2 == 0) {
                log(LoggerFactory.getLogger("app"), "t" + t, 1000);
              } else {
                IntStream.range(0, 1000)
                    .forEach(i -> LogManager.getLogger("app").info("t{} {}", t, i));
              }
            });
    await(
        "the callers",
        () -> {
          crew.threads().subList(0, 8).stream()
              .filter(StartAndStopTest::isAtTheGate)
              .forEach(Thread::interrupt);
          return crew.done().isDone();
        });
    crew.finish();
  }

  private static boolean isAtTheGate(Thread thread) {
    return thread.getState() == Thread.State.TIMED_WAITING
        && Stream.of(thread.getStackTrace())
            .anyMatch(
                frame ->
                    frame.getClassName().startsWith("dev.millrace.log4j.")
                        || frame.getClassName().startsWith("dev.millrace.slf4j."));
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED"})
  void anUnloadedApplicationLeavesNothingBehind(Setup setup) throws Exception {
    ChildJvm container =
        Scenario.of(getClass(), "deployAndUndeploy", setup, folder)
            .property("log4j2.isWebapp", true)
            .options("--add-opens=java.base/java.lang=ALL-UNNAMED");
    try (Running child = Running.start(container, folder)) {
      child.assertExit(0);
      assertComplete(child.lines("app.log"), "t", 1, 5000);
    }
  }

  /** Plays a container, whose own threads outlive the application that they called. */
  void deployAndUndeploy(Setup setup) throws Exception {
    setup.with("bufferSize=16").file("app.log").write();
    ObjectName rings = new ObjectName("dev.millrace:*");
    ManagementFactory.getPlatformMBeanServer();
    Reference<ClassLoader> loader = runApplication();
    assertThat(ManagementFactory.getPlatformMBeanServer().queryNames(rings, null)).isEmpty();
    await("the end of Millrace's threads", () -> Threads.ofMillrace().isEmpty());
    var hooks = Class.forName("java.lang.ApplicationShutdownHooks").getDeclaredField("hooks");
    hooks.setAccessible(true);
    assertThat(((Map<?, ?>) hooks.get(null)).keySet())
        .noneMatch(hook -> hook.toString().contains("millrace"));
    await(
        "the class loader's collection",
        () -> {
          System.gc();
          return loader.refersTo(null);
        });
  }

  private static Reference<ClassLoader> runApplication() throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry :
        System.getProperty("java.class.path").split(java.io.File.pathSeparator, -1)) {
      classPath.add(Path.of(entry).toUri().toURL());
    }
    ClassLoader containers = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Thread.currentThread().setContextClassLoader(loader);
      ((Callable<?>) loader.loadClass(Application.class.getName()).getConstructor().newInstance())
          .call();
      return new WeakReference<>(loader);
    } finally {
      Thread.currentThread().setContextClassLoader(containers);
    }
  }

  /** Loaded, with the whole logging stack, by a class loader of its own. */
  public static final class Application implements Callable<Void> {
    @Override
    public Void call() throws Exception {
      Logger logger = LoggerFactory.getLogger("app");
      MDC.put("user", "u");
      log(logger, "t", 5000);
      logger.error("a list, {}", List.of(1), new IOException("cause"));
      logger.atInfo().addKeyValue("key", "value").log("fluent {}", List.of(2));
      MDC.clear();
      assertThat(Millrace.flush(PATIENCE)).isTrue();
      assertThat(
              ManagementFactory.getPlatformMBeanServer()
                  .queryNames(new ObjectName("dev.millrace:*"), null))
          .hasSize(1);
      LogManager.shutdown();
      return null;
    }
  }
}
