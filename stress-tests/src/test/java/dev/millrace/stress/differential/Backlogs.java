package dev.millrace.stress.differential;

import dev.millrace.stress.differential.foreign.ForeignAppender;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.config.Configuration;

/** Applications that log while a {@link ForeignAppender} holds the writer. */
enum Backlogs implements Program {
  /** The writer is held until the configuration's stop waits for it, or has ended without. */
  AT_STOP {
    @Override
    public void run(Path out) {
      Configuration configuration = Stage.context().getConfiguration();
      if (Stage.isMillrace()) {
        Thread stopping = Thread.currentThread();
        hold(() -> configuration.isStopped() || (!configuration.isStarted() && waits(stopping)));
      }
      log(Level.INFO, 100);
    }
  },

  /** Logs 300 INFO lines and an ERROR. The writer is held until the caller waits, or is done. */
  OVERFLOW {
    @Override
    public void run(Path out) throws InterruptedException {
      Thread caller = Thread.currentThread();
      CountDownLatch done = new CountDownLatch(1);
      Thread opener = hold(() -> done.getCount() == 0 || waits(caller));
      if (!Stage.isMillrace()) {
        ForeignAppender.openGate();
      }
      log(Level.INFO, 300);
      log(Level.ERROR, 1);
      done.countDown();
      opener.join();
    }
  };

  private static void log(Level level, int lines) {
    for (int i = 0; i < lines; i++) {
      LogManager.getLogger("app").log(level, "line {}", i);
    }
  }

  private static Thread hold(BooleanSupplier until) {
    ForeignAppender.shutGate();
    Thread opener =
        new Thread(
            () -> {
              while (!until.getAsBoolean()) {
                Thread.onSpinWait();
              }
              ForeignAppender.openGate();
            });
    opener.start();
    return opener;
  }

  private static boolean waits(Thread thread) {
    Thread.State state = thread.getState();
    return state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING;
  }
}
