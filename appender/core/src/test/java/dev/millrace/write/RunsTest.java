package dev.millrace.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.capture.Event;
import dev.millrace.capture.Site;
import dev.millrace.capture.Target;
import dev.millrace.encode.LineEncoder;
import dev.millrace.ring.Books;
import dev.millrace.ring.Pulse;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.appender.RollingFileAppender;
import org.apache.logging.log4j.core.appender.rolling.SizeBasedTriggeringPolicy;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.NullConfiguration;
import org.apache.logging.log4j.core.layout.PatternLayout;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run of like events ends wherever one of them needs more than a line. */
class RunsTest {
  private final Books books = new Books();
  private final Dispatcher dispatcher =
      new Dispatcher("runs", new Pulse(Long.MAX_VALUE), books, new DropLedger());

  @TempDir private Path folder;
  private RollingFileAppender appender;

  @AfterEach
  void stopAppender() {
    appender.stop();
  }

  @Test
  void itEndsWhereTheFileRolls() {
    Event[] events = events("9", "aaaa", "bbbb", "cccc", "dddd");

    assertThat(batch(events)).as("taken in runs").isEqualTo(2);

    assertThat(folder.resolve("1.log")).hasContent("aaaa\nbbbb");
    assertThat(folder.resolve("app.log")).hasContent("cccc\ndddd");
  }

  @Test
  void anEventThatFailsCostsOnlyItself() {
    Event[] events = events("1 MB", "a", "b", null, "c", "d");

    assertThat(batch(events)).as("taken in runs").isEqualTo(3);

    assertThat(folder.resolve("app.log")).hasContent("a\nb\nc\nd");
    assertThat(books.written()).isEqualTo(4);
    assertThat(books.failed()).isEqualTo(1);
  }

  @Test
  void aHugeEventStillEndsTheBatch() {
    String huge = "x".repeat(Outlet.BATCH_BYTES);

    batch(events("9 MB", "a", huge, huge));

    assertThat(books.written()).isEqualTo(2);
  }

  /** Takes one batch as the drain does, and returns how many events went in runs. */
  private int batch(Event[] events) {
    int inRuns = 0;
    for (int next = 0; next < events.length && !dispatcher.accept(events[next]); next++) {
      int taken = dispatcher.acceptAlike(events, next + 1, events.length);
      inRuns += taken;
      next += taken;
    }
    dispatcher.commit();
    return inRuns;
  }

  private Event[] events(String rollAt, String... messages) {
    Site site = new Site("runs", Level.INFO, new Target[] {target(rollAt)});
    return Stream.of(messages)
        .map(
            message -> {
              Event event = new Event();
              event.site = site;
              event.thread = "main";
              event.template = message;
              event.weight = message == null ? 0 : message.length();
              return event;
            })
        .toArray(Event[]::new);
  }

  @SuppressWarnings("deprecation") // The setters that replace these are newer than Log4j 2.24.
  private StreamTarget target(String rollAt) {
    Configuration configuration = new NullConfiguration();
    PatternLayout layout =
        PatternLayout.newBuilder().withConfiguration(configuration).withPattern("%m\n").build();
    appender =
        RollingFileAppender.newBuilder()
            .setName("file")
            .setConfiguration(configuration)
            .setLayout(layout)
            .withFileName(folder.resolve("app.log").toString())
            .withFilePattern(folder.resolve("%i.log").toString())
            .withPolicy(SizeBasedTriggeringPolicy.createPolicy(rollAt))
            .build();
    return new StreamTarget(
        appender,
        LineEncoder.of(layout, configuration),
        dispatcher.newOutlet(appender.getManager()));
  }
}
