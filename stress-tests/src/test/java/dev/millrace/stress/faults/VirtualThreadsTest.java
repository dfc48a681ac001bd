package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.assertComplete;
import static dev.millrace.stress.faults.Threads.PATIENCE;
import static dev.millrace.stress.faults.Threads.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.millrace.stress.ChildJvm;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.slf4j.Logger;

/** Ten thousand virtual threads on two carriers, many of them pinned, against a full ring. */
class VirtualThreadsTest {
  private static final int THREADS = 10_000;

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED_THIRD_PARTY"})
  void allFinishAndLeaveNoMemoryBehind(Setup setup) throws Exception {
    String home =
        Runtime.version().feature() >= 21
            ? System.getProperty("java.home")
            : System.getenv("JAVA25_HOME");
    assumeTrue(home != null, "Virtual threads need JDK 21 or newer; set JAVA25_HOME");
    ChildJvm jvm =
        Scenario.of(getClass(), "swarm", setup, folder)
            .javaHome(Path.of(home))
            .options("-Xmx192m")
            .property("jdk.virtualThreadScheduler.parallelism", 2)
            .property("jdk.virtualThreadScheduler.maxPoolSize", 2);
    try (Running child = Running.start(jvm, folder)) {
      child.assertExit(0);
    }
  }

  void swarm(Setup setup) throws Exception {
    for (String size : List.of("16", "0")) {
      try (Rig rig = setup.with("bufferSize=" + size).start()) {
        rig.logger.info("warm {}", List.of());
        rig.drain();
        long before = MemoryTest.usedHeap();
        rig.sink.hold();
        ExecutorService virtual =
            (ExecutorService)
                Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
        for (int t = 0; t < THREADS; t++) {
          virtual.execute(task(rig.logger, t));
        }
        await("a backlog", () -> rig.sink.isHoldingAWrite() && rig.stats().depth() > 1);
        rig.sink.release();
        virtual.shutdown();
        assertThat(virtual.awaitTermination(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
        assertComplete(rig.drain(), "t", THREADS, 2);
        rig.assertBooks(2 * THREADS + 1);
        // The sink's own copy of the lines comes to about 110 bytes a thread.
        assertThat((MemoryTest.usedHeap() - before) / THREADS).isLessThan(300);
      }
    }
  }

  /** A monitor pins a thread before JDK 24, and a native frame, as of the stack walker, on all. */
  private static Runnable task(Logger logger, int t) {
    Runnable calls =
        () -> {
          logger.info("t{} 0", t);
          logger.info("t{} 1 {}", t, List.of());
        };
    Object monitor = new Object();
    Runnable locked =
        () -> {
          synchronized (monitor) {
            calls.run();
          }
        };
    Runnable pinned =
        () ->
            StackWalker.getInstance()
                .walk(
                    frames -> {
                      locked.run();
                      return t;
                    });
    return t % 2 == 0 ? calls : t % 100 == 99 ? pinned : locked;
  }
}
