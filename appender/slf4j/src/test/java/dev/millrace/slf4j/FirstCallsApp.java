package dev.millrace.slf4j;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import org.apache.logging.log4j.LogManager;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.helpers.SubstituteLogger;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/** The child JVM of {@link FirstCallsTest}, and a provider that lets it act in mid-start. */
public final class FirstCallsApp implements SLF4JServiceProvider {
  static final int THREADS = 16;
  static final int LINES = 1_000;

  // Written and run by the main thread.
  private static Runnable beforeInitialize = () -> {};
  private static Runnable afterInitialize = () -> {};

  private final SLF4JServiceProvider millrace = new MillraceServiceProvider();

  public static void main(String[] args) throws Exception {
    LogManager.getContext(false);
    switch (args[0]) {
      case "race" -> join(startWorkers(new Phaser(THREADS), 0));
      case "before", "after" -> {
        // Each worker records half of its lines, and races the replay with the rest.
        Phaser halfway = new Phaser(THREADS + 1);
        List<Thread> workers = new ArrayList<>();
        Runnable record =
            () -> {
              workers.addAll(startWorkers(halfway, LINES / 2));
              halfway.arriveAndAwaitAdvance();
            };
        if (args[0].equals("before")) {
          beforeInitialize = record;
        } else {
          afterInitialize = record;
        }
        LoggerFactory.getILoggerFactory();
        join(workers);
      }
      case "straggler" -> {
        // What a thread holds that was descheduled inside LoggerFactory.getLogger.
        List<ILoggerFactory> substitutes = new ArrayList<>();
        beforeInitialize = () -> substitutes.add(LoggerFactory.getILoggerFactory());
        LoggerFactory.getILoggerFactory();
        substitutes.get(0).getLogger("straggler").info("kept");
      }
      case "deadlock" -> logUnderALockThatTheReplayNeeds();
      default -> recordOneCallEarlyAndOneLate();
    }
  }

  private static List<Thread> startWorkers(Phaser meeting, int meetAtLine) {
    List<Thread> workers = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      boolean keepsItsLogger = i % 2 == 0;
      Thread worker = new Thread(() -> work(meeting, meetAtLine, keepsItsLogger), "worker-" + i);
      worker.start();
      workers.add(worker);
    }
    return workers;
  }

  private static void work(Phaser meeting, int meetAtLine, boolean keepsItsLogger) {
    Logger logger = null;
    for (int line = 0; line < LINES; line++) {
      if (line == meetAtLine) {
        meeting.arriveAndAwaitAdvance();
      }
      if (logger == null || !keepsItsLogger) {
        logger = LoggerFactory.getLogger(Thread.currentThread().getName());
      }
      logger.info("{}", line);
    }
  }

  private static void recordOneCallEarlyAndOneLate() {
    List<Logger> loggers = new ArrayList<>();
    beforeInitialize =
        () -> {
          SubstituteLogger substitute = (SubstituteLogger) LoggerFactory.getLogger("early");
          loggers.addAll(List.of(substitute, substitute.delegate()));
          CompletableFuture.runAsync(
                  () -> logInDetail(substitute), task -> new Thread(task, "other").start())
              .join();
          System.out.println(System.currentTimeMillis());
          MDC.put("owner", "main");
        };
    LoggerFactory.getILoggerFactory();
    MDC.clear();
    // What a thread does that was descheduled inside the substitute until now.
    loggers.get(1).info("late");
    loggers.get(0).info("live");
  }

  private static void logUnderALockThatTheReplayNeeds() {
    Phaser step = new Phaser(2);
    Object account =
        new Object() {
          @Override
          public String toString() {
            step.arrive();
            synchronized (this) {
              return "recorded";
            }
          }
        };
    Runnable work =
        () -> {
          synchronized (account) {
            Logger logger = LoggerFactory.getLogger("early");
            logger.info("{}", account);
            step.arriveAndAwaitAdvance();
            step.arriveAndAwaitAdvance();
            logger.info("live");
          }
        };
    beforeInitialize =
        () -> {
          new Thread(work).start();
          step.arriveAndAwaitAdvance();
        };
    LoggerFactory.getILoggerFactory();
  }

  private static void logInDetail(Logger logger) {
    logger.debug("disabled");
    logger.warn(new BasicMarkerFactory().getMarker("mark"), "{} and {}", 1, 2, new Error("thrown"));
  }

  private static void join(List<Thread> workers) throws InterruptedException {
    for (Thread worker : workers) {
      worker.join();
    }
  }

  @Override
  public void initialize() {
    beforeInitialize.run();
    millrace.initialize();
    afterInitialize.run();
  }

  @Override
  public ILoggerFactory getLoggerFactory() {
    return millrace.getLoggerFactory();
  }

  @Override
  public IMarkerFactory getMarkerFactory() {
    return millrace.getMarkerFactory();
  }

  @Override
  public MDCAdapter getMDCAdapter() {
    return millrace.getMDCAdapter();
  }

  @Override
  public String getRequestedApiVersion() {
    return millrace.getRequestedApiVersion();
  }
}
