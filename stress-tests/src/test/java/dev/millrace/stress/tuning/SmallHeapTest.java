package dev.millrace.stress.tuning;

import static dev.millrace.stress.tuning.Service.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import dev.millrace.RingMXBean;
import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Flavour;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

class SmallHeapTest {
  @Test
  void theDefaultsStartIn32MegabytesAndTheAdviceCuresABurst() throws Exception {
    ChildJvm.Result result =
        ChildJvm.of(Flavour.DROP_IN, App.class)
            .options("-Xmx32m")
            .run(Service.PATIENCE.multipliedBy(2));
    assertThat(result.exitCode()).as(result.stderr()).isZero();
    assertThat(result.stdout().lines())
        .containsExactly(
            "bufferSize=16384 overflowed=true",
            "the recommended size overflowed=false",
            "a quarter of it would hold the burst=false",
            "written=60000",
            "warned of the heap=true");
  }

  /** Logs a burst twice to a console that takes nothing until the burst is over or held up. */
  public static final class App {
    private static final int BURST = 30_000;
    private static final Semaphore CONSOLE = new Semaphore(1);

    private App() {}

    public static void main(String[] args) throws InterruptedException {
      PrintStream out = System.out;
      ByteArrayOutputStream errors = new ByteArrayOutputStream();
      System.setErr(new PrintStream(errors, true, UTF_8));
      System.setOut(
          new PrintStream(
              new OutputStream() {
                @Override
                public void write(int oneByte) {}

                @Override
                public void write(byte[] bytes, int from, int length) {
                  CONSOLE.acquireUninterruptibly();
                  CONSOLE.release();
                }
              }));
      Logger log = LoggerFactory.getLogger("app");
      RingMXBean ring = Service.beanOf("default");
      out.println(
          "bufferSize=" + ring.getBufferSize() + " overflowed=" + overflowsInBurst(log, ring));
      // The line must come by itself, with no later call to prompt it.
      await(
          () ->
              errors
                  .toString(UTF_8)
                  .contains("Recommended: bufferSize=" + ring.getRecommendedBufferSize() + "."));
      ring.setBufferSize(ring.getRecommendedBufferSize());
      out.println("the recommended size overflowed=" + overflowsInBurst(log, ring));
      // The size itself varies with how long the scheduler kept the caller waiting.
      out.println("a quarter of it would hold the burst=" + (ring.getBufferSize() / 4 >= BURST));
      out.println("written=" + ring.getWritten());
      boolean before = errors.toString(UTF_8).contains("exhaust the heap");
      ring.setBufferSize(1_000_000);
      out.println(
          "warned of the heap="
              + (!before
                  && errors.toString(UTF_8).contains("bufferSize 1000000 could exhaust the heap")));
    }

    private static boolean overflowsInBurst(Logger log, RingMXBean ring)
        throws InterruptedException {
      var blockedBefore = Millrace.stats().get(0).blockedTime();
      Thread caller =
          new Thread(
              () -> {
                for (int i = 0; i < BURST; i++) {
                  log.info("order {}", i);
                }
              });
      CONSOLE.acquireUninterruptibly();
      try {
        caller.start();
        await(
            () ->
                !caller.isAlive()
                    || (ring.getDepth() == ring.getBufferSize()
                        && Service.isWaitingForRoom(caller)));
      } finally {
        CONSOLE.release();
      }
      caller.join();
      Millrace.flush(Service.PATIENCE);
      return !Millrace.stats().get(0).blockedTime().equals(blockedBefore);
    }
  }
}
