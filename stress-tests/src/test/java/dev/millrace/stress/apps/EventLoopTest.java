package dev.millrace.stress.apps;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Netty event loop logs into a full ring whose policy is to block, watched by BlockHound. */
@Tag("slow")
class EventLoopTest {
  private static final int CALLS = 1 + 2 * 200 * 5;

  @TempDir Path folder;

  @Test
  void aThreadRuleKeepsItFromEverBlocking() throws Exception {
    Jvm jvm = serveOn("reactor-http-nio");

    assertThat(jvm.stderr()).doesNotContain("blocking call");
    Matcher books = Pattern.compile("written=(\\d+) dropped=(\\d+)").matcher(jvm.stdout());
    assertThat(books.find()).isTrue();
    long written = Long.parseLong(books.group(1));
    long dropped = Long.parseLong(books.group(2));
    assertThat(dropped).isGreaterThan(900);
    assertThat(written + dropped).isEqualTo(CALLS);
    assertThat(jvm.stdout().lines().filter(line -> line.contains("] shop.EchoServer ")).count())
        .isEqualTo(written);
  }

  @Test
  void withoutTheRuleBlockHoundSeesItWait() throws Exception {
    Jvm jvm = serveOn("unruled");

    assertThat(jvm.stderr()).contains("blocking call", "park", "dev.millrace.ring.");
    assertThat(jvm.stdout()).contains("written=" + CALLS + " dropped=0");
  }

  private Jvm serveOn(String threadName) throws Exception {
    return Jvm.start(
            folder,
            "-XX:+AllowRedefinitionToAddDeleteMethods",
            "-cp",
            new App("event-loop").classPath(),
            "shop.EchoServer",
            threadName)
        .succeeds();
  }
}
