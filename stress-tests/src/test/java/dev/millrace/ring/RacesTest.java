package dev.millrace.ring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Flavour;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the jcstress tests of this package on the shipped jar. {@code -Draces=<regex>} picks some,
 * and {@code -Draces.millis} sets how long each runs.
 */
@Tag("slow")
class RacesTest {
  @Test
  @Timeout(value = 1, unit = TimeUnit.HOURS)
  void noForbiddenOutcomeIsSeen(@TempDir Path folder) throws Exception {
    Path[] classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .toArray(Path[]::new);
    ChildJvm.Result result =
        ChildJvm.of(Flavour.BARE, "org.openjdk.jcstress.Main")
            .jars(classPath)
            .workingDirectory(folder)
            .args("-t", System.getProperty("races", "dev.millrace.ring"), "-v", "-c", 2)
            .args("-f", 1, "-iters", 1, "-time", Integer.getInteger("races.millis", 4000))
            // Each state holds a ring, and some a thread, so few are made at a time.
            .args("-strideSize", 2, "-strideCount", 4)
            .args("-sc", false, "-af", "NONE", "-jvmArgs", "-XX:+TieredCompilation")
            .run(Duration.ofHours(1));
    String summary = result.stdout().substring(Math.max(0, result.stdout().indexOf("RUN RESULTS")));
    System.out.println(summary);
    assertThat(result.exitCode()).as(result.stderr()).isZero();
    assertThat(summary).contains("[OK]").doesNotContain("[FAILED]", "[ERROR]", "[SKIPPED]");
  }
}
