package dev.millrace.stress.durability;

import static dev.millrace.stress.durability.Home.JOURNALLED;
import static dev.millrace.stress.durability.Home.numbered;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.Millrace;
import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Flavour;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a start does with the journal that a crash left. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RecoveryTest {
  private static final String RENAMED = Service.FILE.replace("'out'", "'renamed'");

  @TempDir Path folder;

  /** Lines 0 to 9 are in the log, and this many more only in the journal. */
  private Home crashedWith(int pending) throws IOException {
    try (Service service =
        new Service(Home.in(folder, "first"), JOURNALLED + " bufferSize='64k'")) {
      service.logLines(0, 10);
      Millrace.flushAsync().join();
      service.hold();
      service.logLines(10, 10 + pending);
      return service.home.crashImage("second");
    }
  }

  @Test
  void pendingLinesAreWrittenOnceBeforeAnyNewLineAndCounted() throws IOException {
    Home home = crashedWith(500);
    try (Service service = new Service(home, JOURNALLED)) {
      assertThat(home.lines()).isEqualTo(numbered(0, 510));
      assertThat(service.messages()).containsOnlyOnce("recovered 500 lines");
      service.logLines(510, 600);
    }
    try (Service afterCleanStop = new Service(home, JOURNALLED)) {
      assertThat(afterCleanStop.messages()).isEmpty();
    }
    assertThat(home.lines()).isEqualTo(numbered(0, 600));
    assertThat(home.journalFiles()).containsExactlyInAnyOrder("durable.journal", "durable.lock");
  }

  @Test
  void aTornLastLineDoesNotRunIntoTheNext() throws IOException {
    Home home = crashedWith(2);
    Files.writeString(home.log(), "lin", StandardOpenOption.APPEND);
    new Service(home, JOURNALLED).close();
    assertThat(home.lines()).endsWith("line 9", "lin", "line 10", "line 11");
  }

  @Test
  void aReplayRollsTheFileOver() throws IOException {
    Home home = crashedWith(1000);
    new Service(home, JOURNALLED, Home.rollingAt("2 KB")).close();
    assertThat(home.logs()).hasSizeGreaterThan(3);
    assertThat(home.lines()).isEqualTo(numbered(0, 1010));
  }

  @Test
  void linesForATargetThatIsGoneWaitUntilAReloadBringsItBack() throws IOException {
    Home home = crashedWith(5);
    try (Service service = new Service(home, JOURNALLED, RENAMED)) {
      assertThat(service.messages()).contains("5 lines for the appender \"out\"", "java -jar");
      assertThat(home.lines()).isEqualTo(numbered(0, 10));
      service.reload(JOURNALLED, Service.FILE);
      assertThat(service.messages()).contains("recovered 5 lines");
      assertThat(home.lines()).isEqualTo(numbered(0, 15));
    }
  }

  @Test
  void aDamagedJournalGivesUpItsSoundLinesAndIsSetAside() throws IOException {
    Home home = crashedWith(100);
    Path file = home.journal().resolve("durable.journal");
    byte[] bytes = Files.readAllBytes(file);
    bytes[new String(bytes, ISO_8859_1).indexOf("line 50")] ^= 1;
    Files.write(file, bytes);
    try (Service service = new Service(home, JOURNALLED)) {
      assertThat(service.messages()).contains("was damaged", "recovered 99 lines");
    }
    assertThat(home.lines())
        .isEqualTo(numbered(0, 110).stream().filter(line -> !line.equals("line 50")).toList());
    assertThat(home.journalFiles()).contains("durable.000001.damaged");
  }

  @Test
  void aNewerJournalIsLeftAsItIsAndCallsWait() throws IOException {
    Home home = crashedWith(5);
    Path file = home.journal().resolve("durable.journal");
    byte[] bytes = Files.readAllBytes(file);
    ByteBuffer identity = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(8, 2);
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, 28);
    identity.putInt(28, (int) crc.getValue());
    Files.write(file, bytes);
    try (Service service = new Service(home, JOURNALLED)) {
      assertThat(service.messages()).contains("version 2");
      service.hold();
      service.assertWaitsForTheWriter(() -> service.log.info("new"));
    }
    assertThat(Files.readAllBytes(file)).isEqualTo(bytes);
  }

  @Test
  void aKillDuringReplayLosesNothing() throws Exception {
    Home home = crashedWith(30_000);
    // The replay stops when the pipe is full, well short of its end.
    Process child =
        ChildJvm.of(Flavour.DROP_IN, Burst.class)
            .property("log4j2.configurationFile", consoleBehindTheSameRing(home))
            .args(0)
            .start();
    String piped;
    try {
      piped = new String(child.getInputStream().readNBytes(50_000), UTF_8);
    } finally {
      child.toHandle().destroyForcibly();
      child.waitFor();
    }
    piped += new String(child.getInputStream().readAllBytes(), UTF_8);
    List<String> before = piped.substring(0, piped.lastIndexOf('\n')).strip().lines().toList();
    assertThat(before).hasSizeBetween(4000, 29_000).isEqualTo(numbered(10, 10 + before.size()));

    Files.delete(home.log());
    new Service(home, JOURNALLED).close();
    List<String> after = home.lines();
    assertThat(after).isEqualTo(numbered(30_010 - after.size(), 30_010));
    assertThat(before.size() + after.size()).isBetween(30_000, 30_000 + 1024);
  }

  private static Path consoleBehindTheSameRing(Home home) {
    return home.configure(
        "<Console name='out'>%s</Console><Millrace name='durable' %s><AppenderRef ref='out'/></Millrace>"
            .formatted(Home.LAYOUT, JOURNALLED),
        "durable");
  }

  @Test
  void theJarPrintsPendingLinesAndLeavesThemPending() throws Exception {
    Home home = crashedWith(20);
    Path jar =
        ChildJvm.jarsOf("millrace-appender").stream()
            .filter(path -> path.getFileName().toString().startsWith("millrace-appender"))
            .findAny()
            .get();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process print =
        new ProcessBuilder(java, "-jar", jar.toString(), home.journal().toString()).start();
    assertThat(print.inputReader(UTF_8).lines()).isEqualTo(numbered(10, 30));
    assertThat(print.waitFor()).isZero();
    new Service(home, JOURNALLED).close();
    assertThat(home.lines()).isEqualTo(numbered(0, 30));
  }
}
