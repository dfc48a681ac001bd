package dev.millrace.stress.tuning;

import static dev.millrace.stress.tuning.Service.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

class ResizeTest {
  private static final int THREADS = 3;
  private static final List<Integer> SIZES = List.of(5000, 3, 100_000, 1, 1000, 0, 70_000, 17);

  private final Service service = new Service();

  @AfterEach
  void close() throws IOException {
    service.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"JMX", "XML attribute bufferSize"})
  void nothingIsLostOrReorderedUnderLoad(String origin, @TempDir Path folder) throws Exception {
    Path file = folder.resolve("app.log");
    load(file, 64);
    Logger log = LoggerFactory.getLogger("resized");
    AtomicBoolean done = new AtomicBoolean();
    long[] logged = new long[THREADS];
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      int id = i;
      threads.add(
          new Thread(
              () -> {
                while (!done.get()) {
                  log.info("{}{}", id, logged[id]++);
                }
              }));
    }
    threads.forEach(Thread::start);
    try {
      for (int size : SIZES) {
        if (origin.equals("JMX")) {
          service.bean.setBufferSize(size);
        } else {
          load(file, size);
        }
        assertThat(service.bean.getSettings())
            .contains("bufferSize = " + size + " (" + origin + ")");
        long enough = service.bean.getWritten() + Math.min(20_000, 200 + 4L * size);
        await(() -> service.bean.getWritten() >= enough);
      }
    } finally {
      done.set(true);
    }
    for (Thread thread : threads) {
      thread.join();
    }
    service.openAndFlush();

    long[] next = new long[THREADS];
    try (var lines = Files.lines(file)) {
      lines.forEach(
          line -> {
            long expected = next[line.charAt(0) - '0']++;
            if (Long.parseLong(line.substring(1)) != expected) {
              throw new AssertionError("Expected line " + expected + " of its thread, not " + line);
            }
          });
    }
    assertThat(next).isEqualTo(logged);
    assertThat(service.bean.getWritten()).isEqualTo(LongStream.of(logged).sum());
  }

  @Test
  void theNewSizeIsHeldExactlyAndShrinkingKeepsWhatIsQueued() throws IOException {
    service.configure("bufferSize='10' overflow='drop'");
    service.bean.setBufferSize(3000);
    IntStream.range(0, 3005).forEach(i -> service.log.info("{}", i));
    assertThat(service.bean.getDepth()).isEqualTo(3000);

    service.bean.setBufferSize(7);
    service.log.info("no room");
    service.openAndFlush();
    assertThat(service.gate.lines)
        .containsExactlyElementsOf(IntStream.range(0, 3000).mapToObj(String::valueOf).toList());

    service.gate.close();
    IntStream.range(0, 9).forEach(i -> service.log.info("again"));
    assertThat(service.bean.getDepth()).isEqualTo(7);
    assertThat(service.bean.getDropped()).isEqualTo(5 + 1 + 2);
  }

  @Test
  void growingReleasesABlockedCaller() throws Exception {
    service.configure("bufferSize='1'");
    service.log.info("first");
    Thread caller = new Thread(() -> service.log.info("second"));
    caller.start();
    await(() -> Service.isWaitingForRoom(caller));
    service.bean.setBufferSize(2);
    caller.join(5000);
    assertThat(caller.isAlive()).isFalse();
    assertThat(service.bean.getDepth()).isEqualTo(2);
  }

  @Test
  void anAbsurdSizeIsRefusedAndAReloadRestoresTheConfiguredOne() throws IOException {
    service.configure("bufferSize='10'");
    service.bean.setBufferSize(20);
    assertThatThrownBy(() -> service.bean.setBufferSize(Integer.MAX_VALUE))
        .hasMessageContaining("0 to 16777216");
    assertThat(service.bean.getBufferSize()).isEqualTo(20);
    service.configure("bufferSize='10'");
    assertThat(service.bean.getBufferSize()).isEqualTo(10);
  }

  private void load(Path file, int size) throws IOException {
    service.load(
        """
        <File name='file' fileName='%s'><PatternLayout pattern='%%m%%n'/></File>
        <Millrace name='tuned' bufferSize='%d'><AppenderRef ref='file'/></Millrace>
        """
            .formatted(file, size),
        "<Root level='info'><AppenderRef ref='tuned'/></Root>");
  }
}
