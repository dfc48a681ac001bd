package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.assertComplete;
import static dev.millrace.stress.faults.Numbered.log;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.RingStats;
import dev.millrace.stress.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A limit on file size stands in for a full disk: the system takes part of a write, then none. */
class FullDiskTest {
  private static final Path LOG = Path.of("app.log");
  private static final String PADDING = "x".repeat(50) + "$";

  @TempDir Path folder;

  @Test
  void aFullDiskLosesOnlyWhatItMustCountsItAndRecovers() throws Exception {
    ChildJvm limited =
        Scenario.of(getClass(), "fillAndFree", Setup.DROP_IN, folder)
            .under("sh", "-c", "ulimit -f 128; exec \"$@\"", "sh");
    try (Running child = Running.start(limited, folder)) {
      child.assertExit(0);
    }
  }

  void fillAndFree(Setup setup) throws IOException {
    for (Setup each : List.of(setup, Setup.WRAPPED)) {
      try (Rig rig = each.with().file(LOG.toString()).start()) {
        IntStream.range(0, 5000).forEach(i -> rig.logger.info("t {} {}", i, PADDING));
        RingStats full = rig.assertBooks(5000);
        List<String> kept = Files.readAllLines(LOG);
        String last = kept.get(kept.size() - 1);
        assertThat(last).as("a torn line").doesNotEndWith("$");
        assertComplete(kept.subList(0, kept.size() - 1), "t", 1, (int) full.written());
        assertThat(full.failed()).isPositive();
        assertThat(full.failing()).isTrue();
        rig.awaitReport("appender 'out' is failing");

        Files.writeString(LOG, last);
        log(rig.logger, "after", 100);
        assertThat(rig.assertBooks(5100).failed()).isEqualTo(full.failed());
        assertThat(Files.readAllLines(LOG)).startsWith(last).hasSize(101);
        assertComplete(Files.readAllLines(LOG), "after", 1, 100);
        assertThat(rig.stats().failing()).isFalse();
        rig.awaitReport("recovered after losing " + full.failed() + " lines");
      }
      Files.delete(LOG);
    }
  }
}
