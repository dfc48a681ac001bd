package dev.millrace.stress.durability;

import static dev.millrace.stress.durability.Home.numbered;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Scratch;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What kill -9 leaves. {@code -Dkills=200} sets how often the flooding service is killed. */
class KillTest {
  private static final int KILLS = Integer.getInteger("kills", 3);
  private static final int KILLS_PER_FOLDER = 10;
  private static final int LINES = 10_000;
  private static final Duration PATIENT = Duration.ofMinutes(1);
  private static final Pattern RECOVERED = Pattern.compile("recovered (\\d+) line");

  @TempDir Path folder;

  @Test
  void anIdleServiceLosesNothingWithoutAJournal() throws Exception {
    Home home = new Home(folder);
    killAfterBurst(home.child(Burst.class, Service.FILE), 1000);
    assertThat(home.lines()).isEqualTo(numbered(0, LINES));
  }

  @Test
  void aBusyServiceLeavesAnUnbrokenPrefix() throws Exception {
    Home home = new Home(folder);
    killAfterBurst(home.child(Burst.class, Service.FILE).property("millrace.bufferSize", 4096), 0);
    assertThat(String.join("\n", numbered(0, LINES)) + "\n")
        .startsWith(Files.readString(home.log()));
    assertThat(home.lines()).hasSizeGreaterThanOrEqualTo(LINES - 4096);
  }

  private static void killAfterBurst(ChildJvm jvm, long idleMillis) throws Exception {
    Process child = jvm.args(LINES).start();
    try {
      assertThat(child.inputReader(UTF_8).readLine()).isEqualTo("logged");
      assertThat(child.waitFor(idleMillis, MILLISECONDS)).isFalse();
    } finally {
      kill(child);
    }
  }

  /** Through the handle, since {@link Process#destroyForcibly} also closes the child's pipes. */
  private static void kill(Process child) throws InterruptedException {
    child.toHandle().destroyForcibly();
    child.waitFor();
  }

  @Test
  @Timeout(value = 1, unit = TimeUnit.HOURS)
  void withAJournalNoReturnedCallIsLost() throws Exception {
    Random random = new Random(1);
    long recovered = 0;
    int rolled = 0;
    for (int done = 0; done < KILLS; done += KILLS_PER_FOLDER) {
      try (Scratch scratch = Scratch.create()) {
        Home home = new Home(scratch.folder());
        recovered += killAndCheck(home, Math.min(KILLS_PER_FOLDER, KILLS - done), random);
        rolled += home.logs().size() - 1;
      }
    }
    assertThat(recovered).as("recovered lines").isPositive();
    assertThat(rolled).as("rollovers").isPositive();
  }

  /** Each run recovers from the one before it. Returns how many lines were recovered in all. */
  private static long killAndCheck(Home home, int kills, Random random) throws Exception {
    List<ByteBuffer> returned = new ArrayList<>();
    StringBuilder messages = new StringBuilder();
    Path err = home.folder().resolve("stderr");
    for (int run = 0; run < kills; run++) {
      Path file = home.folder().resolve("returned-" + run);
      ByteBuffer counts = Flood.returnedCalls(file);
      returned.add(counts);
      Process child = journalled(home, Flood.class).args(run, file).stderr(err).start();
      try {
        awaitLoad(child, counts);
        assertThat(child.waitFor(random.nextInt(250), MILLISECONDS)).isFalse();
      } finally {
        kill(child);
      }
      messages.append(Files.readString(err));
    }
    messages.append(journalled(home, Burst.class).args(0, "halt").run(PATIENT).stderr());
    assertThat(messages).doesNotContain("damaged", "waits", "ERROR");

    Survivors survivors = new Survivors(kills);
    for (Path log : home.logs()) {
      Files.readAllLines(log).forEach(survivors::accept);
    }
    long recovered =
        RECOVERED
            .matcher(messages)
            .results()
            .mapToLong(found -> Long.parseLong(found.group(1)))
            .sum();
    System.out.printf(
        "%d kills: %s, %d recovered, %d rollovers%n",
        kills, survivors.verify(returned), recovered, home.logs().size() - 1);
    return recovered;
  }

  private static ChildJvm journalled(Home home, Class<?> main) {
    return home.child(main, Home.rollingAt("256 KB"))
        .property("millrace.journal", home.journal())
        .property("millrace.journalSize", "1MB");
  }

  private static void awaitLoad(Process child, ByteBuffer counts) throws InterruptedException {
    long began = System.nanoTime();
    while (counts.getLong(0) < 2000) {
      assertThat(child.waitFor(2, MILLISECONDS)).as("ended by itself").isFalse();
      assertThat(Duration.ofNanos(System.nanoTime() - began)).isLessThan(PATIENT);
    }
  }
}
