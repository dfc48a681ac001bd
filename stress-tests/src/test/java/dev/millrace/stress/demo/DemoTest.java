package dev.millrace.stress.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.stress.ChildJvm;
import dev.millrace.stress.Flavour;
import dev.millrace.stress.Launcher;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class DemoTest {
  @Test
  void showsTheServiceAndEachPolicy() throws Exception {
    ChildJvm.Result demo =
        ChildJvm.of(Flavour.BARE, Launcher.class)
            .library("launcher")
            .args("demo", "--orders=100")
            .run(Duration.ofMinutes(2));

    assertThat(demo.exitCode()).as(demo.stdout() + demo.stderr()).isZero();
    assertThat(demo.stdout())
        .containsSubsequence(
            "400 calls = 400 written",
            "overflow=block",
            "callers wait for room",
            "12 calls = 12 written",
            "overflow=drop",
            "dropped 2 events",
            "10 written + 0 printed + 2 dropped",
            "overflow=print",
            "10 written + 2 printed + 0 dropped");
  }
}
