package dev.millrace.stress.tuning;

import dev.millrace.Millrace;
import dev.millrace.RingStats;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import javax.management.ObjectName;
import org.apache.logging.log4j.core.LoggerContext;
import org.slf4j.LoggerFactory;

/** Logs and shows each ring, at the start and then under each configuration that it is given. */
public final class ShowSettings {
  private ShowSettings() {}

  public static void main(String[] configurations) throws Exception {
    LoggerFactory.getLogger("app").info("started");
    int beans =
        ManagementFactory.getPlatformMBeanServer()
            .queryNames(new ObjectName("dev.millrace:*"), null)
            .size();
    show("start");
    System.out.println("beans " + beans);
    for (String configuration : configurations) {
      Path file = Path.of(configuration);
      LoggerContext.getContext(false).setConfigLocation(file.toUri());
      LoggerFactory.getLogger("app").info("info under {}", file.getFileName());
      LoggerFactory.getLogger("app").warn("warning under {}", file.getFileName());
      LoggerFactory.getLogger("audit").info("audit under {}", file.getFileName());
      show(file.getFileName().toString());
    }
  }

  private static void show(String step) {
    Millrace.flush(Duration.ofSeconds(30));
    for (RingStats ring : Millrace.stats()) {
      ring.settings()
          .forEach(setting -> System.out.println(step + " " + ring.name() + " " + setting));
      ring.slowRoutes().forEach(note -> System.out.println(step + " slow " + note));
    }
  }
}
