package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.assertComplete;
import static dev.millrace.stress.faults.Numbered.log;
import static dev.millrace.stress.faults.Threads.await;
import static dev.millrace.stress.faults.Threads.pause;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.logging.log4j.core.LoggerContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;

/** No way of ending the JVM loses a line, and no writer keeps it from ending. */
class ExitTest {
  private static final int SIGTERM = 143;

  @TempDir Path folder;

  private Running start(String scenario, Setup setup, Object... arguments) throws IOException {
    return Running.start(
        Scenario.of(ExitTest.class, scenario, setup, folder).args(arguments), folder);
  }

  @ParameterizedTest
  @CsvSource({
    "DROP_IN, return, 0",
    "DROP_IN, exit, 3",
    "DROP_IN, halt, 4",
    "WRAPPED_THIRD_PARTY, throw, 1",
    "WRAPPED_THIRD_PARTY, signal, 143"
  })
  void everyEndDrainsASlowWriter(Setup setup, String end, int code) throws Exception {
    try (Running child = start("logAndEnd", setup, end)) {
      if (end.equals("signal")) {
        child.awaitAnnouncement("ready");
        child.terminate();
      }
      child.assertExit(code);
      List<String> lines = child.lines("stdout");
      assertComplete(lines.subList(0, 1000), "t", 1, 1000);
      assertThat(lines.subList(1000, 1002))
          .containsExactly("the end", "java.io.IOException: cause");
      assertThat(child.lines("stderr")).noneMatch(line -> line.startsWith("Millrace"));
    }
  }

  void logAndEnd(Setup setup, String end) throws IOException {
    Rig rig =
        (end.equals("halt") ? setup.with("flushLevel=error") : setup.with()).start().showOutput();
    rig.sink.beforeEachWrite(
        () -> LockSupport.parkNanos(setup.isThirdParty() ? 100_000 : 100_000_000));
    log(rig.logger, "t", 1000);
    rig.logger.error("the end", new IOException("cause"));
    switch (end) {
      case "exit" -> System.exit(3);
      case "halt" -> Runtime.getRuntime().halt(4);
      case "throw" -> throw new IllegalStateException("uncaught");
      case "signal" -> awaitSignal();
      default -> {}
    }
  }

  private static void awaitSignal() throws IOException {
    Running.announce("ready", "");
    Running.awaitParent();
  }

  @ParameterizedTest
  @CsvSource({"DROP_IN, main", "DROP_IN, hook", "WRAPPED, main", "WRAPPED, hook"})
  void aShutdownHookLogsToTheEnd(Setup setup, String firstCaller) throws Exception {
    try (Running child = start("logInHook", setup, firstCaller)) {
      child.awaitAnnouncement("ready");
      child.terminate();
      child.assertExit(SIGTERM);
      assertThat(child.lines("stderr")).isEmpty();
      assertComplete(child.lines("app.log"), "hook", 1, 20);
    }
  }

  void logInHook(Setup setup, String firstCaller) throws IOException {
    setup.with("overflow=drop").file("app.log").write();
    if (firstCaller.equals("main")) {
      LoggerFactory.getLogger("app").info("started");
    }
    Runnable hook =
        () -> {
          for (int i = 0; i < 20; i++) {
            // The long pause outlasts Log4j's own hook and Millrace's.
            pause(i == 10 && firstCaller.equals("main") ? 400 : 1);
            LoggerFactory.getLogger("app").info("hook {}", i);
          }
        };
    Runtime.getRuntime().addShutdownHook(new Thread(hook));
    awaitSignal();
  }

  @Test
  void linesThatComeAfterTheirAppenderStoppedArePrinted() throws Exception {
    try (Running child = start("logAfterTheStop", Setup.WRAPPED_THIRD_PARTY)) {
      child.assertExit(0);
      assertComplete(child.lines("stdout"), "early", 1, 5);
      assertComplete(child.lines("stderr"), "late", 1, 5);
    }
  }

  void logAfterTheStop(Setup setup) {
    Rig rig = setup.with().start().showOutput();
    log(rig.logger, "early", 5);
    Runnable hook =
        () -> {
          await(
              "the appender's stop",
              () ->
                  LoggerContext.getContext(false)
                      .getConfiguration()
                      .getAppender("out")
                      .isStopped());
          log(rig.logger, "late", 5);
        };
    Runtime.getRuntime().addShutdownHook(new Thread(hook));
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 1000})
  void theExitOutlastsStallTimeoutWhileTheWriterMovesEvenIfItsHelperLogs(int size)
      throws Exception {
    try (Running child = start("exitBehindAHelper", Setup.WRAPPED_THIRD_PARTY, size)) {
      child.assertExit(0);
      assertComplete(child.lines("stdout"), "t", 1, 40);
      assertComplete(child.lines("stdout"), "helper", 1, 40);
      assertThat(child.lines("stderr")).noneMatch(line -> line.contains("gave up"));
    }
  }

  void exitBehindAHelper(Setup setup, String size) throws Exception {
    ExecutorService helper = Executors.newSingleThreadExecutor();
    helper.submit(() -> {}).get();
    Rig rig = setup.with("stallTimeout=1500ms", "bufferSize=" + size).start().showOutput();
    AtomicInteger writes = new AtomicInteger();
    rig.sink.beforeEachWrite(
        () -> {
          int write = writes.getAndIncrement();
          if (write < 40) {
            pause(15);
            CompletableFuture.runAsync(() -> rig.logger.info("helper {}", write), helper).join();
          }
        });
    rig.sink.hold();
    log(rig.logger, "t", 40);
    Runtime.getRuntime().addShutdownHook(new Thread(rig.sink::release));
    System.exit(0);
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED_THIRD_PARTY"})
  void theExitGivesUpOnAStuckWriterAndSaysWhatItLeft(Setup setup) throws Exception {
    try (Running child = start("getStuck", setup)) {
      child.awaitAnnouncement("ready");
      long began = System.nanoTime();
      child.terminate();
      child.assertExit(SIGTERM);
      assertThat(Duration.ofNanos(System.nanoTime() - began))
          .as("well under the default stallTimeout")
          .isLessThan(Duration.ofSeconds(8));
      assertThat(child.lines("stderr"))
          .filteredOn(line -> line.contains("gave up"))
          .singleElement()
          .asString()
          .contains("appender 'out'", "left 16 events");
      assertThat(Double.parseDouble(child.awaitAnnouncement("cpu"))).isLessThan(0.3);
      assertThat(child.lines("other.log"))
          .as("a healthy appender is still stopped")
          .containsExactly("held 0", "footer");
    }
  }

  void getStuck(Setup setup) throws IOException {
    String other =
        "<File name='other' fileName='other.log' ignoreExceptions='false' immediateFlush='false'><RegexFilter regex='held.*' onMismatch='deny'/><PatternLayout pattern='%m%n' footer='footer%n'/></File>";
    Rig rig =
        setup.with("bufferSize=16", "stallTimeout=700ms").also("other", other).start().showOutput();
    Threads.coreShare(List.of(), 0);
    rig.holdWriter();
    log(rig.logger, "t", 15);
    Runnable measure =
        () ->
            Running.announce(
                "cpu", Threads.coreShare(List.copyOf(Thread.getAllStackTraces().keySet()), 300));
    Runtime.getRuntime().addShutdownHook(new Thread(measure));
    awaitSignal();
  }

  @Test
  void aThreadThatMayNotBlockDoesNotBlockAtTheExitEither() throws Exception {
    try (Running child = start("exitWithAnEventLoop", Setup.WRAPPED)) {
      child.assertExit(0);
      assertThat(child.lines("stderr")).isEmpty();
      assertComplete(child.lines("stdout"), "loop", 1, 100);
    }
  }

  void exitWithAnEventLoop(Setup setup) {
    Rig rig =
        setup
            .with("stallTimeout=1h")
            .rules("<OverflowRule thread='loop' overflow='drop'/>")
            .start()
            .showOutput();
    rig.holdWriter();
    Runnable loop =
        () -> {
          await(
              "Millrace's hook",
              () ->
                  Threads.ofMillrace().stream()
                      .anyMatch(
                          thread ->
                              thread.getName().equals("millrace-exit")
                                  && LockSupport.getBlocker(thread) != null));
          log(rig.logger, "loop", 100);
          rig.sink.release();
        };
    Runtime.getRuntime().addShutdownHook(new Thread(loop, "loop"));
  }
}
