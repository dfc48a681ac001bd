package dev.millrace.config;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the attributes of one {@code <OverflowRule>}. */
final class RuleReader {
  static final List<String> ATTRIBUTES =
      List.of("level", "logger", "thread", "overflow", "maxWait");

  /** A name further than this from a real one may have been meant as anything. */
  private static final int MOST_EDITS_IN_A_TYPO = 2;

  private final Consumer<String> problems;
  private int level = Levels.ALL;
  private @Nullable String logger;
  private @Nullable String thread;
  private Overflow overflow;
  private Duration maxWait;
  private boolean leftOut;

  RuleReader(Settings ring, Consumer<String> problems) {
    this.problems = problems;
    overflow = ring.overflow();
    maxWait = ring.maxWait();
  }

  Optional<Rule> read(Map<String, String> attributes) {
    for (Map.Entry<String, String> attribute : new TreeMap<>(attributes).entrySet()) {
      String typed = attribute.getKey();
      String text = Text.clean(attribute.getValue());
      String name = Names.nearest(typed, ATTRIBUTES);
      int edits = Names.edits(typed, name);
      if (edits > 0) {
        report(
            Text.quote(typed) + " is not an attribute. The nearest name is " + name,
            edits <= MOST_EDITS_IN_A_TYPO ? name : "");
      } else if (!text.isEmpty()) {
        try {
          set(name, text);
        } catch (BadValue e) {
          report(name + " " + Text.quote(text) + " " + e.getMessage(), name);
        }
      }
    }
    return leftOut
        ? Optional.empty()
        : Optional.of(new Rule(level, logger, thread, overflow, maxWait));
  }

  private void set(String name, String text) throws BadValue {
    switch (name) {
      case "level" -> level = readLevel(text);
      case "logger" -> logger = readLogger(text);
      case "thread" -> thread = readPrefix(text, "give the start of the thread's name");
      case "overflow" -> overflow = Words.read(text, Overflow.values());
      default -> maxWait = Durations.read(text);
    }
  }

  /** Only the policy has a safe stand-in. Anything else might have been a condition. */
  private void report(String fault, String name) {
    String outcome;
    switch (name) {
      case "overflow" -> outcome = "Using " + Words.show(overflow) + ", as the ring does.";
      case "maxWait" -> outcome = "Using " + Durations.show(maxWait) + ", as the ring does.";
      default -> {
        leftOut = true;
        outcome = "The rule is left out.";
      }
    }
    problems.accept("<OverflowRule>: " + fault + ". " + outcome);
  }

  private static int readLevel(String text) throws BadValue {
    int level = Levels.read(text);
    if (level == Levels.OFF) {
      throw new BadValue("matches no event", "name a level, such as warn");
    }
    return level;
  }

  private static @Nullable String readLogger(String text) throws BadValue {
    String mend = "give one logger's name, such as com.acme, which covers its children";
    if (text.contains(",")) {
      throw new BadValue("is a list", mend);
    }
    if (text.endsWith("*") && !text.endsWith(".*") && text.length() > 1) {
      throw new BadValue("is a pattern", mend);
    }
    String name = readPrefix(text, mend);
    if (name == null || name.equalsIgnoreCase("root")) {
      return null;
    }
    return name.endsWith(".") ? name.substring(0, name.length() - 1) : name;
  }

  /** A star at the end says what a prefix means anyway. Null matches everything. */
  private static @Nullable String readPrefix(String text, String mend) throws BadValue {
    Text.requireNoPlaceholder(text);
    String prefix = text.endsWith("*") ? text.substring(0, text.length() - 1) : text;
    if (prefix.contains("*")) {
      throw new BadValue("is a pattern", mend);
    }
    return prefix.isEmpty() ? null : prefix;
  }
}
