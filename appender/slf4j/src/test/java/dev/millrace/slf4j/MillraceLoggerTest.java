package dev.millrace.slf4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.slf4j.spi.LocationAwareLogger.INFO_INT;
import static org.slf4j.spi.LocationAwareLogger.TRACE_INT;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.config.Configurator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;
import org.slf4j.MarkerFactory;
import org.slf4j.event.Level;
import org.slf4j.spi.LocationAwareLogger;

class MillraceLoggerTest {
  @RegisterExtension final RecordedLog log = new RecordedLog();
  private final Logger logger = log.logger;
  private final Exception failure = new Exception("failure");

  @ParameterizedTest
  @EnumSource(Level.class)
  void everyOverloadPassesOnItsLevelMarkerAndArguments(Level level) throws Exception {
    Configurator.setLevel(logger.getName(), level.name());
    Marker marker = MarkerFactory.getMarker("overload");
    for (Method method : Logger.class.getMethods()) {
      if (!method.getName().equals(level.name().toLowerCase(Locale.ROOT))) {
        continue;
      }
      List<Class<?>> types = List.of(method.getParameterTypes());
      int count =
          types.contains(Object[].class)
              ? 3
              : (int) types.stream().filter(Object.class::equals).count();
      Object[] values = new Object[types.size()];
      for (int i = 0, next = 1; i < values.length; i++) {
        values[i] =
            switch (types.get(i).getSimpleName()) {
              case "Marker" -> marker;
              case "String" -> "m" + "{}".repeat(count);
              case "Throwable" -> failure;
              case "Object[]" -> new Object[] {1, 2, 3};
              default -> next++;
            };
      }
      method.invoke(logger, values);

      LogEvent event = log.events.get(log.events.size() - 1);
      assertThat(event.getLevel().name()).isEqualTo(level.name());
      assertThat(event.getMessage().getFormattedMessage())
          .isEqualTo("m123".substring(0, count + 1));
      assertThat(event.getMarker() != null).isEqualTo(types.contains(Marker.class));
      assertThat(event.getThrown() != null).isEqualTo(types.contains(Throwable.class));
    }
    assertThat(log.events).hasSize(10);
  }

  @ParameterizedTest
  @EnumSource(Level.class)
  void levelChecksFollowTheConfiguration(Level threshold) {
    Configurator.setLevel(logger.getName(), threshold.name());
    Marker marker = MarkerFactory.getMarker("check");
    List<Boolean> expected =
        Arrays.stream(Level.values()).map(level -> level.toInt() >= threshold.toInt()).toList();

    assertThat(Arrays.stream(Level.values()).map(logger::isEnabledForLevel)).isEqualTo(expected);
    assertThat(
            List.of(
                logger.isErrorEnabled(),
                logger.isWarnEnabled(),
                logger.isInfoEnabled(),
                logger.isDebugEnabled(),
                logger.isTraceEnabled()))
        .isEqualTo(expected);
    assertThat(
            List.of(
                logger.isErrorEnabled(marker),
                logger.isWarnEnabled(marker),
                logger.isInfoEnabled(marker),
                logger.isDebugEnabled(marker),
                logger.isTraceEnabled(marker)))
        .isEqualTo(expected);
  }

  @Test
  void nullsAreLogged() {
    logger.info(null);
    logger.info((Marker) null, "no marker");
    logger.info("no array {}", (Object[]) null);
    logger.info("no throwable", (Throwable) null);

    assertThat(log.texts()).hasSize(4).endsWith("no marker", "no array {}", "no throwable");
  }

  @Test
  void theLocationIsTheCaller() {
    logger.info("here");

    assertThat(log.only().getSource().getMethodName()).isEqualTo("theLocationIsTheCaller");
  }

  @Test
  void aLocationAwareCallSkipsItsWrapper() {
    Wrapper.log(logger, TRACE_INT, new Object[] {0}, null);
    Wrapper.log(logger, INFO_INT, null, failure);
    Wrapper.log(logger, INFO_INT, new Object[] {1}, failure);
    Wrapper.log(logger, INFO_INT, new Object[] {2, failure}, null);

    assertThat(log.texts()).containsExactly("got {}", "got 1", "got 2");
    for (LogEvent event : log.events) {
      assertThat(event.getThrown()).isSameAs(failure);
      assertThat(event.getSource().getMethodName()).isEqualTo("aLocationAwareCallSkipsItsWrapper");
    }
  }

  @Test
  void rootIsLog4jsEmptyName() {
    MillraceLogger root = (MillraceLogger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);

    assertThat(root.getName()).isEqualTo("ROOT");
    assertThat(root.log4j().getName()).isEmpty();
  }

  @Test
  void loggersAndMarkersDeserializeToTheLiveOnes() throws Exception {
    Marker marker = MarkerFactory.getMarker("serialized");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(logger);
      out.writeObject(marker);
    }
    ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()));

    assertThat(in.readObject()).isSameAs(logger);
    assertThat(in.readObject()).isSameAs(marker);
  }

  private static final class Wrapper {
    static void log(Logger logger, int level, Object[] args, Throwable thrown) {
      ((LocationAwareLogger) logger)
          .log(null, Wrapper.class.getName(), level, "got {}", args, thrown);
    }
  }
}
