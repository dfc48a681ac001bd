package dev.millrace.stress.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;

/** Lines of the form {@code <source> <sequence number>}, which show any loss, repeat or swap. */
final class Numbered {
  private static final Pattern LINE = Pattern.compile("([\\w-]+) (\\d+)(?: .*)?");
  private static final Pattern NOTICE = Pattern.compile("dropped (\\d+) events");

  private Numbered() {}

  static void log(Logger logger, String source, int count) {
    for (int i = 0; i < count; i++) {
      logger.info("{} {}", source, i);
    }
  }

  /** The numbers of each source, in the order of the lines. Other lines are passed over. */
  static Map<String, List<Integer>> bySource(List<String> lines) {
    Map<String, List<Integer>> numbers = new TreeMap<>();
    for (String line : lines) {
      Matcher match = LINE.matcher(line);
      if (match.matches()) {
        numbers
            .computeIfAbsent(match.group(1), unused -> new ArrayList<>())
            .add(Integer.valueOf(match.group(2)));
      }
    }
    return numbers;
  }

  /**
   * Each of so many sources whose names start with the prefix has all its lines, once, in order.
   */
  static void assertComplete(List<String> lines, String prefix, int sources, int count) {
    Map<String, List<Integer>> numbers = bySource(lines);
    numbers.keySet().removeIf(source -> !source.startsWith(prefix));
    assertThat(numbers.size()).as("sources named %s", prefix).isEqualTo(sources);
    numbers.forEach(
        (source, seen) -> {
          int sound = 0;
          while (sound < seen.size() && seen.get(sound) == sound) {
            sound++;
          }
          assertThat(sound)
              .as("unbroken run of %s, of %d lines", source, seen.size())
              .isEqualTo(count);
          assertThat(seen.size()).as("lines of %s", source).isEqualTo(count);
        });
  }

  /** Lines may be missing, but none is repeated or swapped. Returns how many there are. */
  static int assertOrdered(List<String> lines) {
    int total = 0;
    for (List<Integer> seen : bySource(lines).values()) {
      assertThat(seen).isSorted().doesNotHaveDuplicates();
      total += seen.size();
    }
    return total;
  }

  static long droppedByNotices(List<String> lines) {
    return lines.stream()
        .map(NOTICE::matcher)
        .filter(Matcher::find)
        .mapToLong(match -> Long.parseLong(match.group(1)))
        .sum();
  }
}
