package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.assertComplete;
import static dev.millrace.stress.faults.Numbered.log;
import static dev.millrace.stress.faults.Threads.await;
import static dev.millrace.stress.faults.Threads.awaitParked;
import static dev.millrace.stress.faults.Threads.inThread;
import static dev.millrace.stress.faults.Threads.inThreads;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.ConfigurationSource;
import org.apache.logging.log4j.core.config.xml.XmlConfiguration;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Reloading and stopping a configuration while calls are made, or while its writer is stuck. */
@ExtendWith(InChildJvm.class)
class ReloadTest {
  private static final int RELOADS = 100;

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED"})
  void eachLineGoesOnceAndInOrderToTheFileInForceAtItsCall(Setup setup) throws Exception {
    // Begun and finished reloads: a line's file lies between their values around its call.
    AtomicInteger begun = new AtomicInteger();
    AtomicInteger finished = new AtomicInteger();
    Semaphore quota = new Semaphore(0);
    int[][] latest = new int[3][RELOADS * 100];
    try (Rig rig = setup.with().file("reload-0.log").start()) {
      Threads.Crew crew =
          inThreads(
              "t",
              3,
              t -> {
                for (int i = 0; i < latest[t].length; i++) {
                  quota.acquireUninterruptibly();
                  LockSupport.parkNanos(i % 4 == 0 ? 100_000 : 0);
                  if (t == 0) {
                    // The fluent API is off the direct path.
                    rig.logger
                        .atInfo()
                        .addKeyValue("key", i)
                        .log("t{} {} {}", t, i, finished.get());
                  } else {
                    rig.logger.info("t{} {} {}", t, i, finished.get());
                  }
                  latest[t][i] = begun.get();
                }
              });
      for (int round = 1; round <= RELOADS; round++) {
        quota.release(300);
        if (round == 50) {
          Files.writeString(Config.FILE, "<Configuration><Appenders>");
          LoggerContext.getContext(false).reconfigure();
          rig.awaitReport("the previous one stays");
        }
        begun.set(round);
        setup.with("bufferSize=" + (1 << round % 12)).file("reload-" + round + ".log").reload();
        finished.set(round);
      }
      crew.finish();
      assertThat(rig.assertBooks(300L * RELOADS).written()).isEqualTo(300L * RELOADS);
      await("one consumer and its watchdog", () -> Threads.ofMillrace().size() == 2);
    }
    List<String> all = new ArrayList<>();
    for (int round = 0; round <= RELOADS; round++) {
      for (String line : Files.readAllLines(Path.of("reload-" + round + ".log"))) {
        String[] words = line.substring(1).split(" ", -1);
        assertThat(round)
            .as(line)
            .isBetween(
                Integer.valueOf(words[2]),
                latest[Integer.parseInt(words[0])][Integer.parseInt(words[1])]);
        all.add(line);
      }
    }
    assertComplete(all, "t", 3, RELOADS * 100);
  }

  @ParameterizedTest
  @EnumSource
  void queuedLinesReachTheOldAppenderBeforeItStops(Setup setup) throws Exception {
    try (Rig rig = setup.with().start()) {
      rig.holdWriter();
      log(rig.logger, "old", 1000);
      Threads.Crew reload = inThread("reload", () -> setup.with().file(setup + ".log").reload());
      awaitParked(reload);
      log(rig.logger, "new", 1000);
      assertThat(rig.sink.isStopped()).isFalse();
      rig.sink.release();
      reload.finish();
      assertComplete(rig.drain(), "old", 1, 1000);
      assertThat(rig.drain()).hasSize(1001);
      assertComplete(Files.readAllLines(Path.of(setup + ".log")), "new", 1, 1000);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN_THIRD_PARTY", "WRAPPED_THIRD_PARTY"})
  void linesLeftForAStuckAppenderThatAReloadStoppedAreCountedAsFailed(Setup setup) {
    try (Rig rig = setup.with("stallTimeout=100ms").start()) {
      rig.holdWriter();
      log(rig.logger, "old", 100);
      setup.with("stallTimeout=100ms").file("unused.log").reload();
      assertThat(rig.assertBooks(101).failed()).isEqualTo(100);
      rig.awaitReport("appender 'out' is failing");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED"})
  void aConfigurationThatKnowsNoContextKeepsTheRingAndItsBooks(Setup setup) throws IOException {
    try (Rig rig = setup.with().start()) {
      log(rig.logger, "old", 10);
      ConfigurationSource source = ConfigurationSource.fromUri(Config.FILE.toUri());
      LoggerContext.getContext(false).reconfigure(new XmlConfiguration(null, source));
      log(rig.logger, "new", 10);
      rig.assertBooks(20);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aStopGivesUpOnAStuckWriterAndSaysWhatItLeft(Setup setup) throws Exception {
    try (Rig rig = setup.with("bufferSize=16", "stallTimeout=100ms").start()) {
      rig.holdWriter();
      log(rig.logger, "t", 15);
      inThread("stop", LogManager::shutdown).finish();
      rig.awaitReport("left 16 events");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aStopWaitsForCallersThatAreBlockedEvenIfItIsInterrupted(Setup setup) throws Exception {
    try (Rig rig = setup.with("bufferSize=16").start()) {
      rig.holdWriter();
      log(rig.logger, "queued", 15);
      Threads.Crew blocked = inThreads("t", 8, t -> log(rig.logger, "t" + t, 1));
      awaitParked(blocked);
      Threads.Crew stop =
          inThread(
              "stop",
              () -> {
                Thread.currentThread().interrupt();
                LogManager.shutdown();
                assertThat(Thread.currentThread().isInterrupted()).isTrue();
              });
      await("the stop to wait", () -> stop.threads().get(0).getState() != Thread.State.RUNNABLE);
      rig.sink.release();
      stop.finish();
      assertComplete(rig.sink.lines(), "t", 8, 1);
      assertComplete(rig.sink.lines(), "queued", 1, 15);
      blocked.finish();
    }
  }
}
