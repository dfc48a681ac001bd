package dev.millrace.stress.demo;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Twelve callers meet a console that takes no bytes until it is released. */
final class HeldWriter {
  private static final int CALLERS = 12;

  private HeldWriter() {}

  public static void main(String[] args) throws InterruptedException {
    PrintStream terminal = System.out;
    Phaser release = new Phaser(1);
    CountDownLatch held = new CountDownLatch(1);
    System.setOut(
        new PrintStream(
            new FilterOutputStream(terminal) {
              @Override
              public void write(byte[] bytes, int offset, int length) throws IOException {
                held.countDown();
                release.awaitAdvance(0);
                out.write(bytes, offset, length);
              }
            }));
    Logger log = LoggerFactory.getLogger("demo");

    CountDownLatch returned = new CountDownLatch(CALLERS);
    for (int i = 1; i <= CALLERS; i++) {
      int caller = i;
      Runnable call =
          () -> {
            log.info("Line {} of {}", caller, CALLERS);
            returned.countDown();
          };
      new Thread(call, "caller-" + caller).start();
      // The writer is held on the first line, which keeps its place in the buffer until written.
      held.await();
    }
    if (returned.await(1, TimeUnit.SECONDS)) {
      terminal.println("  While it is held, every call returns.");
    } else {
      terminal.println("  While it is held, " + returned.getCount() + " callers wait for room.");
    }

    terminal.println("  Released, it writes:");
    release.arrive();
    returned.await();
    Books.flush();
    Books.check(terminal, CALLERS);
  }
}
