package dev.millrace.slf4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.filter.MarkerFilter;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.Logger;
import org.slf4j.MDC;
import org.slf4j.MarkerFactory;
import org.slf4j.spi.CallerBoundaryAware;
import org.slf4j.spi.LoggingEventBuilder;
import org.slf4j.spi.NOPLoggingEventBuilder;

class EventBuilderTest {
  @RegisterExtension final RecordedLog log = new RecordedLog();
  private final Logger logger = log.logger;
  private final Exception failure = new Exception("failure");

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void argumentsKeepTheirOrderWithAndWithoutACause(int count) {
    Object[] arguments = IntStream.range(0, count).boxed().toArray();
    logger.atInfo().log("{}".repeat(count), arguments);
    logger.atInfo().setCause(failure).log("{}".repeat(count), arguments);

    String expected = "01234".substring(0, count);
    assertThat(log.texts()).containsExactly(expected, expected);
    assertThat(log.events).extracting(LogEvent::getThrown).containsExactly(null, failure);
    assertThat(log.events)
        .extracting(event -> event.getSource().getClassName())
        .containsOnly(getClass().getName());
  }

  @Test
  void aLastArgumentNeverBecomesTheCause() {
    logger.atInfo().addArgument(() -> 1).log("got {}", failure);

    assertThat(log.texts()).containsExactly("got 1");
    assertThat(log.only().getThrown()).isNull();
  }

  @Test
  void keyValuesAreInTheContextForTheCallOnly() {
    MDC.put("kept", "1");
    MDC.put("hidden", "2");
    logger.atInfo().addKeyValue("hidden", 3).addKeyValue("added", () -> 4).log("both");
    logger.atInfo().addKeyValue("hidden", 5).log("hides");
    logger.atInfo().addKeyValue("added", (Object) null).log("adds");

    assertThat(log.events)
        .extracting(event -> event.getContextData().toMap())
        .containsExactly(
            Map.of("kept", "1", "hidden", "3", "added", "4"),
            Map.of("kept", "1", "hidden", "5"),
            Map.of("kept", "1", "hidden", "2", "added", "null"));
    assertThat(MDC.getCopyOfContextMap()).isEqualTo(Map.of("kept", "1", "hidden", "2"));
  }

  @Test
  void aGlobalFilterSeesTheLastMarker() {
    Filter filter = MarkerFilter.createFilter("secret", Filter.Result.DENY, Filter.Result.NEUTRAL);
    var secret = MarkerFactory.getMarker("secret");
    var open = MarkerFactory.getMarker("open");
    log.configuration().addFilter(filter);
    try {
      logger.atInfo().addMarker(open).addMarker(secret).log("denied");
      logger.atInfo().addMarker(secret).setCause(failure).log("denied {}", 2);
      logger.atInfo().addMarker(secret).addMarker(open).log("passed");
    } finally {
      log.configuration().removeFilter(filter);
    }

    assertThat(log.only().getMarker().getName()).isEqualTo("open");
  }

  @Test
  void failingApplicationCodeIsRenderedAsLog4jWould() {
    Supplier<String> broken =
        new Supplier<>() {
          @Override
          public String get() {
            throw new AssertionError("broken");
          }

          @Override
          public String toString() {
            return get();
          }
        };
    logger.atInfo().addKeyValue("key", (Object) broken).addArgument(broken).log("{}");
    logger.atInfo().log(broken);

    String expected = ParameterizedMessage.deepToString(broken);
    assertThat(log.texts()).containsExactly(expected, expected);
    assertThat(log.events.get(0).getContextData().toMap()).containsEntry("key", expected);
  }

  @Test
  void nullsAreLogged() {
    MDC.put("other", "1");
    logger
        .atInfo()
        .addMarker(null)
        .setCause(null)
        .addKeyValue(null, (Supplier<Object>) null)
        .addArgument((Supplier<?>) null)
        .log("got {}", (Object[]) null);

    assertThat(log.texts()).containsExactly("got null");
  }

  @Test
  void aDisabledLevelGetsTheNopBuilder() {
    assertThat(logger.atTrace()).isSameAs(NOPLoggingEventBuilder.singleton());
  }

  @Test
  void aWrapperCanMoveTheCallerBoundary() {
    Wrapper.log(logger.atInfo());

    assertThat(log.only().getSource().getMethodName())
        .isEqualTo("aWrapperCanMoveTheCallerBoundary");
  }

  private static final class Wrapper {
    static void log(LoggingEventBuilder builder) {
      ((CallerBoundaryAware) builder).setCallerBoundary(Wrapper.class.getName());
      builder.log("wrapped");
    }
  }
}
