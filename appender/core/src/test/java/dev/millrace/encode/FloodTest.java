package dev.millrace.encode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.millrace.capture.Event;
import dev.millrace.capture.EventView;
import dev.millrace.capture.Site;
import dev.millrace.capture.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.MarkerManager;
import org.apache.logging.log4j.core.Layout;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.DefaultConfiguration;
import org.apache.logging.log4j.core.layout.PatternLayout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In a flood, lines are made from earlier ones in the buffer. Each must still be the layout's. */
class FloodTest {
  private static final Configuration CONFIGURATION = new DefaultConfiguration();

  /** Some have the same length, and so compete for a place. */
  private static final List<String> TEMPLATES =
      List.of("Paid {} for {}", "Sent {} for {}", "{}{}", "Готово {} / {}", "{} and {}.");

  private static final List<String> THREADS = List.of("main", "Aa", "BB", "", "w".repeat(200));

  private static final List<Site> SITES =
      List.of(site("a.b.Orders", Level.INFO), site("a.b.Orders", Level.WARN), site("", Level.INFO));

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void twoLayoutsThatShareABufferEachGetTheirOwnBytes(int seed) {
    Random random = new Random(seed);
    List<Layout<?>> layouts =
        List.of(
            layout("%d %-5p [%t] %c{1.} %marker %L - %m%n"),
            layout("%d{UNIX_MILLIS} %t %notEmpty{<%X{a}>} %c %X %m [%t]%n"));
    List<LineEncoder> encoders = new ArrayList<>();
    layouts.forEach(layout -> encoders.add(LineEncoder.of(layout, CONFIGURATION)));
    LineBuffer buffer = new LineBuffer(0);
    Event event = new Event();
    for (int line = 0; line < 30_000; line++) {
      event = successor(event, random);
      int which = line / 700 % 2 == 0 ? 0 : random.nextInt(2);
      int start = buffer.size();
      encoders.get(which).encode(event, buffer);
      assertEquals(
          new String(layouts.get(which).toByteArray(new EventView(event)), UTF_8),
          new String(buffer.array(), start, buffer.size() - start, UTF_8),
          "line " + line);
      if (random.nextInt(500) == 0) {
        buffer.clear();
      }
    }
  }

  private static Event successor(Event previous, Random random) {
    Event event = new Event();
    event.site = pick(SITES, random);
    event.timeMillis = previous.timeMillis + (random.nextInt(200) == 0 ? random.nextInt(-1, 3) : 0);
    event.thread =
        previous.thread == null || random.nextInt(50) == 0
            ? pick(THREADS, random)
            : previous.thread;
    event.context = random.nextInt(20) == 0 ? context(random) : previous.context;
    if (random.nextInt(10) == 0) {
      event.editExtras().marker = MarkerManager.getMarker("M" + random.nextInt(2));
    } else if (random.nextInt(10) == 0) {
      event.editExtras().location = new StackTraceElement("A", "b", "A.java", random.nextInt(2));
    }
    event.template = pick(TEMPLATES, random);
    if (random.nextInt(10) == 0) {
      event.template += random.nextInt(100);
    }
    if (random.nextInt(10) == 0) {
      event.template = "{} {} {} {}";
      event.editExtras().arguments = Stream.generate(() -> value(random)).limit(4).toArray();
      event.setArguments(4, null, null, null);
    } else if (random.nextInt(10) > 0) {
      event.setArguments(2, value(random), value(random), null);
    }
    return event;
  }

  private static Map<String, String> context(Random random) {
    Map<String, String> context = new TreeMap<>();
    for (int pairs = random.nextInt(4); pairs > 0; pairs--) {
      context.put(pick(List.of("a", "b", "c"), random), text(random));
    }
    return context.isEmpty() ? null : context;
  }

  private static Object value(Random random) {
    return switch (random.nextInt(5)) {
      case 0 -> random.nextLong() >> random.nextInt(Long.SIZE);
      case 1 -> (long) Math.pow(10, random.nextInt(19)) - random.nextInt(2);
      case 2 ->
          pick(List.<Object>of(Long.MIN_VALUE, Long.MAX_VALUE, Integer.MIN_VALUE, true), random);
      default -> text(random);
    };
  }

  /** Of any length around that of a short string, now and then with one odd character. */
  private static String text(Random random) {
    StringBuilder text = new StringBuilder();
    int length = random.nextInt(5) == 0 ? 0 : random.nextInt(Ascii.ROOM + 10);
    random.ints(length, ' ', 0x7F).forEach(text::appendCodePoint);
    if (length > 0 && random.nextInt(5) == 0) {
      text.setCharAt(random.nextInt(length), pick(List.of('é', '\u0141', '\uD83D'), random));
    }
    return text.toString();
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static Site site(String logger, Level level) {
    return new Site(logger, level, new Target[0]);
  }

  @SuppressWarnings("deprecation") // The setters that replace these are newer than Log4j 2.24.
  private static Layout<?> layout(String pattern) {
    return PatternLayout.newBuilder()
        .withConfiguration(CONFIGURATION)
        .withCharset(UTF_8)
        .withPattern(pattern)
        .build();
  }
}
