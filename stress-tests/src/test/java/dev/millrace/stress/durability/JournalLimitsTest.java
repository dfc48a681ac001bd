package dev.millrace.stress.durability;

import static dev.millrace.stress.durability.Home.JOURNALLED;
import static dev.millrace.stress.durability.Home.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Flavour;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A running service's journal: its file, reloads, and the cases that it cannot cover. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class JournalLimitsTest {
  private static final String SMALL = "journal='@/journal' journalSize='64 KB'";

  @TempDir Path folder;
  private Home home;

  @BeforeEach
  void makeHome() throws IOException {
    home = Home.in(folder, "first");
  }

  @Test
  void theFileIsPreallocatedForItsOwnerAlone() throws IOException {
    new Service(home, SMALL).close();
    Path file = home.journal().resolve("durable.journal");
    assertThat(file).hasSize(64 * 1024);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aFullJournalBlocksLikeAFullRing() {
    try (Service service = new Service(home, SMALL)) {
      service.hold();
      service.assertWaitsForTheWriter(() -> service.logLines(0, 10_000));
    }
    assertThat(home.lines()).isEqualTo(numbered(0, 10_000));
  }

  @Test
  void aFullJournalDropsLikeAFullRingAndHoldsAllThatWasAccepted() throws IOException {
    Home crashed;
    int accepted;
    try (Service service = new Service(home, SMALL + " overflow='drop'")) {
      service.hold();
      service.logLines(0, 5000);
      accepted = service.stats().depth();
      assertThat(service.stats().dropped()).isPositive().isEqualTo(5000 - accepted);
      crashed = home.crashImage("second");
    }
    new Service(crashed, SMALL).close();
    assertThat(crashed.lines()).isEqualTo(numbered(0, accepted));
  }

  @Test
  void aLineLargerThanTheJournalIsWrittenBeforeItsCallReturns() {
    String huge = "x".repeat(100_000);
    try (Service service = new Service(home, SMALL)) {
      service.hold();
      service.logLines(0, 1);
      service.assertWaitsForTheWriter(() -> service.log.info(huge));
      service.log.info(huge);
      assertThat(home.lines()).containsExactly("line 0", huge, huge);
      assertThat(service.messages()).containsOnlyOnce("larger than the journal");
    }
  }

  @Test
  void callsToATargetThatTakesNoBytesWait() {
    String locking = Service.FILE.replace("fileName", "locking='true' fileName");
    try (Service service = new Service(home, JOURNALLED, locking)) {
      service.hold();
      service.assertWaitsForTheWriter(() -> service.logLines(0, 3));
      assertThat(home.lines()).isEqualTo(numbered(0, 3));
      assertThat(service.messages()).containsOnlyOnce("appender 'out' takes events, not bytes");
    }
  }

  @Test
  void aSecondProcessIsToldAndItsCallsWait() throws Exception {
    try (Service owner = new Service(home, JOURNALLED)) {
      owner.hold();
      owner.logLines(0, 5);
      Home second = Home.in(folder, "second");
      ChildJvm.Result result =
          haltAfterLines(
              second,
              ChildJvm.of(Flavour.DROP_IN, Burst.class)
                  .property("log4j2.configurationFile", sharing(second)));
      assertThat(result.stderr())
          .containsIgnoringCase("another process")
          .contains("waits for its line");
    }
    assertThat(home.lines()).isEqualTo(numbered(0, 5));
  }

  private Path sharing(Home second) {
    return second.configure(
        Service.FILE
            + "<Millrace name='durable' journal='%s'><AppenderRef ref='out'/></Millrace>"
                .formatted(home.journal()),
        "durable");
  }

  @Test
  void aDiskWithNoRoomForTheJournalIsReportedAndCallsWait() throws Exception {
    ChildJvm child =
        home.child(Burst.class, Service.FILE)
            .under("sh", "-c", "ulimit -f 1024 && exec \"$@\"", "sh")
            .property("millrace.journal", home.journal());
    assertThat(haltAfterLines(home, child).stderr())
        .contains("could not be prepared", "waits for its line");
    assertThat(home.journalFiles()).containsExactly("default.lock");
  }

  private static ChildJvm.Result haltAfterLines(Home where, ChildJvm child)
      throws IOException, InterruptedException {
    ChildJvm.Result result = child.args(2000, "halt").run(Duration.ofSeconds(50));
    assertThat(where.lines()).isEqualTo(numbered(0, 2000));
    return result;
  }

  @Test
  void reloadsUnderLoadReplayNothingAndKeepTheJournalInUse() throws IOException {
    try (Service service = new Service(home, JOURNALLED)) {
      AtomicBoolean reloading = new AtomicBoolean(true);
      AtomicInteger next = new AtomicInteger();
      CompletableFuture<Void> load =
          Service.inBackground(
              () -> {
                while (reloading.get()) {
                  service.logLines(next.get(), next.incrementAndGet());
                }
              });
      for (String settings :
          List.of(JOURNALLED, "", JOURNALLED, "journal='@/other'", JOURNALLED, JOURNALLED)) {
        service.reload(settings, Service.FILE);
      }
      reloading.set(false);
      load.join();
      Millrace.flushAsync().join();
      assertThat(service.messages()).doesNotContain("recovered", "waits");
      service.hold();
      service.logLines(next.get(), next.get() + 7);
      Home crashed = home.crashImage("second");
      new Service(crashed, JOURNALLED).close();
      assertThat(crashed.lines()).isEqualTo(numbered(0, next.get() + 7));
    }
  }
}
