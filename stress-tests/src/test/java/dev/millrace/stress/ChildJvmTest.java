package dev.millrace.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class ChildJvmTest {
  static final class Probe {
    public static void main(String[] args) {
      System.out.println(LoggerFactory.getILoggerFactory().getClass().getName());
      System.out.println(System.getProperty("java.class.path").contains("millrace-appender"));
      System.err.print(args[0] + System.getProperty("second") + System.getenv("THIRD"));
      System.exit(3);
    }
  }

  @Test
  void aPeerGetsItsOwnStackAndItsSettings() throws Exception {
    ChildJvm.Result result =
        ChildJvm.of(Flavour.LOG4J, Probe.class)
            .args(1)
            .property("second", 2)
            .env("THIRD", "3")
            .run(Duration.ofMinutes(1));

    assertThat(result.stdout().lines())
        .containsExactly("org.apache.logging.slf4j.Log4jLoggerFactory", "false");
    assertThat(result.stderr()).isEqualTo("123");
    assertThat(result.exitCode()).isEqualTo(3);
  }
}
