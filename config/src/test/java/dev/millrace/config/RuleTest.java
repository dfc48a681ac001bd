package dev.millrace.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTest {
  private final Settings ring = new Scene().resolveAttribute("maxWait", "2ms");
  private final List<String> problems = new ArrayList<>();

  @ParameterizedTest
  @CsvSource({
    "300,com.acme,io-1,true",
    "200,com.acme.Order,io-,true",
    "400,com.acme,io-1,false",
    "300,com.acmex,io-1,false",
    "300,com,io-1,false",
    "300,com.acme,nio-1,false"
  })
  void aCallMustMeetEveryCondition(int level, String logger, String thread, boolean matches) {
    Rule rule = parse(Map.of("level", "WARN", "logger", "com.acme", "thread", "io-")).orElseThrow();
    assertThat(rule.matches(level, logger, thread)).isEqualTo(matches);
  }

  @Test
  void withNoAttributesItMatchesEverythingUnderTheRingsPolicy() {
    Rule rule = parse(Map.of()).orElseThrow();
    assertThat(rule)
        .isEqualTo(new Rule(Integer.MAX_VALUE, null, null, Overflow.BLOCK, Duration.ofMillis(2)));
    assertThat(rule.matches(600, "", "")).isTrue();
  }

  @Test
  void readsNamesAndValuesAsTyped() {
    assertThat(
            parse(
                Map.of(
                    "Logger",
                    " com.acme.* ",
                    "thread",
                    "io-*",
                    "overflow",
                    "DROP",
                    "max-wait",
                    "0",
                    "level",
                    "")))
        .contains(new Rule(Integer.MAX_VALUE, "com.acme", "io-", Overflow.DROP, Duration.ZERO));
    assertThat(parse(Map.of("logger", "Root")).orElseThrow().logger()).isNull();
    assertThat(problems).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      level | loud | is not a level
      level | off | matches no event
      logger | a,b | is a list
      logger | com.*.audit | is a pattern
      logger | com.acme* | is a pattern
      thread | ${sys:pool} | placeholder
      loger | com.acme | nearest name is logger
      marker | AUDIT | is not an attribute
      """)
  void anUnreadableConditionLeavesTheRuleOut(String name, String value, String reason) {
    assertThat(parse(Map.of(name, value, "overflow", "drop"))).isEmpty();
    assertThat(problems).singleElement().asString().contains(name, reason, "left out");
  }

  @ParameterizedTest
  @CsvSource({
    "overflow,discard,Using block",
    "overlfow,drop,nearest name is overflow",
    "maxWait,5,Using 2ms"
  })
  void anUnreadablePolicyFallsBackToTheRings(String name, String value, String message) {
    assertThat(parse(Map.of(name, value, "level", "error")))
        .contains(new Rule(200, null, null, Overflow.BLOCK, Duration.ofMillis(2)));
    assertThat(problems).singleElement().asString().contains(name, message);
  }

  private Optional<Rule> parse(Map<String, String> attributes) {
    return Rule.parse(attributes, ring, problems::add);
  }
}
