package dev.millrace.config;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An {@code <OverflowRule>}: what the calls that match it do when the ring is full.
 *
 * @param level matches this {@code intLevel} and more severe ones; {@link Integer#MAX_VALUE} for
 *     all
 * @param logger matches this logger and its children; null for all
 * @param thread matches threads whose name starts with it; null for all
 * @param overflow the policy for matching calls
 * @param maxWait how long they wait for room under drop and print
 */
public record Rule(
    int level,
    @Nullable String logger,
    @Nullable String thread,
    Overflow overflow,
    Duration maxWait) {

  /** Tells whether a call meets all the conditions of this rule. Allocates nothing. */
  public boolean matches(int intLevel, String loggerName, String threadName) {
    return intLevel <= level
        && (logger == null || isSelfOrChild(loggerName, logger))
        && (thread == null || threadName.startsWith(thread));
  }

  /**
   * Reads a rule from its attributes. {@code overflow} and {@code maxWait} default to the ring's.
   *
   * @param problems gets a message for each bad value and each unknown attribute
   * @return nothing if a condition is unreadable, as without it the rule would match too much
   */
  public static Optional<Rule> parse(
      Map<String, String> attributes, Settings ring, Consumer<String> problems) {
    return new RuleReader(ring, problems).read(attributes);
  }

  private static boolean isSelfOrChild(String name, String parent) {
    return name.startsWith(parent)
        && (name.length() == parent.length() || name.charAt(parent.length()) == '.');
  }
}
