package dev.millrace.stress.durability;

import static dev.millrace.stress.durability.Home.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.logging.log4j.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When a call or a flush returns, under each setting short of the journal. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DialTest {
  private static final Duration PATIENT = Duration.ofSeconds(30);

  @TempDir Path folder;

  private Service start(String settings) {
    return new Service(new Home(folder), settings);
  }

  @Test
  void unbufferedCallsReturnOnlyOnceTheirLineIsInTheFile() {
    try (Service service = start("bufferSize='0'")) {
      service.hold();
      service.assertWaitsForTheWriter(() -> service.log.info("first"));
      List<CompletableFuture<Void>> callers = new ArrayList<>();
      for (int thread = 0; thread < 16; thread++) {
        int from = thread * 40;
        callers.add(Service.inBackground(() -> logAndReadBack(service, from, from + 40)));
      }
      callers.forEach(CompletableFuture::join);
      assertThat(service.home.lines()).hasSize(1 + 16 * 40).doesNotHaveDuplicates();
    }
  }

  private static void logAndReadBack(Service service, int from, int to) {
    for (int number = from; number < to; number++) {
      service.logLines(number, number + 1);
      assertThat(service.home.lines()).contains("line " + number);
    }
  }

  @Test
  void aReloadToUnbufferedAppliesToLoggersInUse() {
    try (Service service = start("")) {
      service.logLines(0, 100);
      service.reload("bufferSize='0'", Service.FILE);
      service.hold();
      service.assertWaitsForTheWriter(() -> service.logLines(100, 101));
      assertThat(service.home.lines()).isEqualTo(numbered(0, 101));
    }
  }

  @Test
  void aBufferOfOneHoldsOneEvent() {
    try (Service service = start("bufferSize='1'")) {
      service.hold();
      service.logLines(0, 1);
      service.assertWaitsForTheWriter(() -> service.logLines(1, 2));
      assertThat(Millrace.flush(PATIENT)).isTrue();
      assertThat(service.home.lines()).isEqualTo(numbered(0, 2));
      assertThat(service.stats().peakDepth()).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'', ERROR, FATAL",
    "flushLevel=\"warn\", INFO, WARN",
    "flushLevel=\"warn\", INFO, ERROR"
  })
  void aCallAtTheFlushLevelWaitsForItselfAndAllEarlierLines(
      String settings, String below, String at) {
    try (Service service = start(settings)) {
      service.hold();
      service.logLines(0, 1000);
      service.log.log(Level.valueOf(below), "line 1000");
      service.assertWaitsForTheWriter(() -> service.log.log(Level.valueOf(at), "line 1001"));
      assertThat(service.home.lines()).isEqualTo(numbered(0, 1002));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "overflow='drop' flushLevel='error'",
        "overflow='print' flushLevel='error'",
        "overflow='drop' bufferSize='0'"
      })
  void underDropAndPrintTheWaitEndsAtMaxWaitAndTheLineStaysQueued(String settings) {
    try (Service service = start(settings + " maxWait='50ms'")) {
      service.hold();
      long began = System.nanoTime();
      service.log.error("line 0");
      assertThat(Duration.ofNanos(System.nanoTime() - began))
          .isBetween(Duration.ofMillis(50), Duration.ofSeconds(5));
      service.release();
      assertThat(Millrace.flush(PATIENT)).isTrue();
      assertThat(service.home.lines()).isEqualTo(numbered(0, 1));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"block", "drop"})
  void aFlushCoversEarlierLinesAndEndsUnderAFlood(String overflow) {
    try (Service service = start("bufferSize='256' overflow='" + overflow + "'")) {
      AtomicBoolean flooding = new AtomicBoolean(true);
      Runnable flood =
          () -> {
            while (flooding.get()) {
              service.log.info("flood");
            }
          };
      List<CompletableFuture<Void>> floods =
          Stream.generate(() -> Service.inBackground(flood)).limit(4).toList();
      try {
        for (int round = 0; round < 6; round++) {
          // As a warning it may use the reserve, so the flood cannot push it out.
          service.log.warn("token {}", round);
          if (round % 2 == 0) {
            assertThat(Millrace.flush(PATIENT)).isTrue();
          } else {
            Millrace.flushAsync().join();
          }
          assertThat(service.home.lines().contains("token " + round)).isTrue();
        }
      } finally {
        flooding.set(false);
        floods.forEach(CompletableFuture::join);
      }
    }
  }

  @Test
  void aFlushOfAFullAndHeldRingTimesOutButIsNotDropped() {
    try (Service service = start("bufferSize='4' overflow='drop'")) {
      service.hold();
      service.logLines(0, 10);
      CompletableFuture<List<String>> seen =
          Millrace.flushAsync().thenApply(done -> service.home.lines());
      assertThat(Millrace.flush(Duration.ofMillis(50))).isFalse();
      assertThat(seen).isNotDone();
      service.release();
      assertThat(seen.join()).hasSize(5).containsSubsequence(numbered(0, 4));
      assertThat(seen.join()).anyMatch(line -> line.contains("dropped 6 events"));
    }
  }

  @Test
  void aFlushCallbackMayLogAndWaitForItsLine() {
    try (Service service = start("")) {
      service.hold();
      service.logLines(0, 1);
      CompletableFuture<Void> logged =
          Millrace.flushAsync().thenRun(() -> service.log.fatal("line 1"));
      service.release();
      logged.join();
      assertThat(service.home.lines()).isEqualTo(numbered(0, 2));
    }
  }
}
