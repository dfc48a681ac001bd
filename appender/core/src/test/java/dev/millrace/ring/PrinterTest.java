package dev.millrace.ring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PrinterTest {
  private static final long PATIENT = Rig.NO_STALL.toNanos();

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final AtomicReference<Thread> printing = new AtomicReference<>();

  /** Set by the test, and run by the printing thread before each write. */
  private volatile Runnable beforeWrite = () -> {};

  private final Printer printer =
      new Printer(
          "printer",
          () -> {
            printing.set(Thread.currentThread());
            beforeWrite.run();
            return new PrintStream(out, false, UTF_8);
          });

  private boolean print(String line, long stallNanos) {
    return printer.print((line + "\n").getBytes(UTF_8), stallNanos);
  }

  private List<String> lines() {
    return out.toString(UTF_8).lines().toList();
  }

  @Test
  void linesOfManyThreadsAreWholeAndOutWhenTheirCallReturns() {
    List<Background<Boolean>> callers = new ArrayList<>();
    for (int thread = 0; thread < 4; thread++) {
      String name = "thread " + thread + " line ";
      callers.add(
          Background.start(
              () ->
                  IntStream.range(0, 50)
                      .allMatch(n -> print(name + n, PATIENT) && lines().contains(name + n))));
    }
    assertThat(callers).allMatch(Background::result);
    assertThat(lines()).hasSize(200).doesNotHaveDuplicates();
  }

  @Test
  void aStuckStreamFreesItsCallersAndTheirAnswersComeTrue() {
    CompletableFuture<Void> gate = new CompletableFuture<>();
    beforeWrite = gate::join;
    Background<Boolean> inTheWrite = Background.parked(() -> print("first", 200_000_000));
    assertThat(print("behind it", 200_000_000)).isFalse();
    assertThat(inTheWrite.result()).isTrue();
    assertThat(print("after the stall", 200_000_000)).isFalse();
    gate.complete(null);
    assertThat(print("recovered", PATIENT)).isTrue();
    assertThat(lines()).containsExactly("first", "recovered");
  }

  @Test
  void unawaitedLinesDoNotPileUpBehindAStuckStream() {
    CompletableFuture<Void> gate = new CompletableFuture<>();
    beforeWrite = gate::join;
    for (int i = 0; i < 10_000; i++) {
      printer.post("posted\n".getBytes(UTF_8));
    }
    gate.complete(null);
    print("end", PATIENT);
    assertThat(lines()).hasSizeBetween(256, 260);
  }

  @Test
  void aStreamThatThrowsOrPrintsAgainDoesNotWedgeIt() {
    AtomicBoolean nested = new AtomicBoolean(true);
    beforeWrite =
        () -> {
          nested.set(print("nested", PATIENT));
          throw new IllegalStateException("broken stream");
        };
    print("lost", PATIENT);
    beforeWrite = () -> {};
    assertThat(print("next", PATIENT)).isTrue();
    assertThat(nested).isFalse();
    assertThat(lines()).containsExactly("next");
  }

  @Test
  void itsThreadEndsWhenIdleAndAnotherTakesOver() throws InterruptedException {
    print("one", PATIENT);
    printing.get().join();
    print("two", PATIENT);
    assertThat(lines()).containsExactly("one", "two");
  }
}
