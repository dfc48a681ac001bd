package dev.millrace.stress.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.ThreadContext;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.message.StringMapMessage;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.MDC;

/** A line shows what was true at its call, whatever changes while it is queued. */
@ExtendWith(InChildJvm.class)
class MutationTest {
  private static final String JSON =
      """
      <JsonTemplateLayout eventTemplate='{
        "text": {"$resolver": "message", "stringified": true},
        "parameters": {"$resolver": "messageParameter"},
        "context": {"$resolver": "mdc"},
        "map": {"$resolver": "map"},
        "stack": {"$resolver": "ndc"},
        "error": {"$resolver": "exception", "field": "stackTrace", "stackTrace": {"stringified": true}}
      }'/>
      """;

  private static final class Changing implements Message {
    private static final long serialVersionUID = 1L;

    final StringBuilder text = new StringBuilder("custom-then");

    @Override
    public String getFormattedMessage() {
      return text.toString();
    }

    @Override
    public Object[] getParameters() {
      return null;
    }

    @Override
    public Throwable getThrowable() {
      return null;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "DROP_IN, pattern",
    "DROP_IN, json",
    "DROP_IN_THIRD_PARTY, pattern",
    "DROP_IN_THIRD_PARTY, json",
    "WRAPPED, pattern",
    "WRAPPED_THIRD_PARTY, pattern",
    "WRAPPED_THIRD_PARTY, json"
  })
  void laterChangesDoNotShow(Setup setup, String layout) {
    Config config =
        layout.equals("json") ? setup.with().layout(JSON) : setup.with().pattern("%m %X %x%n");
    try (Rig rig = config.start()) {
      rig.holdWriter();
      List<String> list = new ArrayList<>(List.of("list-then"));
      String[] array = {"array-then"};
      StringBuilder value = new StringBuilder("value-then");
      StringMapMessage map = new StringMapMessage().with("key", "map-then");
      Changing custom = new Changing();
      Exception cause = new IOException("cause-then");
      Exception thrown = new IllegalStateException("thrown-then", cause);
      thrown.setStackTrace(frames("frame-then"));
      cause.setStackTrace(frames("inner-then"));
      MDC.put("key", "context-then");
      ThreadContext.push("stack-then");

      rig.logger.info("{} {}", list, array);
      rig.logger.info("{} {} {} {} {}", 1, 2, 3, 4, list);
      rig.logger.atInfo().addKeyValue("pair", value).log("fluent {}", list);
      rig.logger.error("failed {}", list, thrown);
      LogManager.getLogger("app").info(map);
      LogManager.getLogger("app").info(custom);
      LogManager.getLogger("app").info(list);
      LogManager.getLogger("app").info(value);

      list.set(0, "later");
      array[0] = "later";
      value.append("later");
      map.put("key", "later");
      custom.text.append("later");
      thrown.addSuppressed(new IOException("later"));
      thrown.setStackTrace(frames("later"));
      cause.setStackTrace(frames("later"));
      MDC.put("key", "later");
      ThreadContext.push("later");
      assertThat(String.join("\n", rig.drain()))
          .contains(
              "list-then",
              "array-then",
              "value-then",
              "map-then",
              "custom-then",
              "context-then",
              "stack-then")
          .contains(
              "java.lang.IllegalStateException: thrown-then",
              "java.io.IOException: cause-then",
              "frame-then",
              "inner-then")
          .doesNotContain("later");
      assertThat(rig.assertBooks(9).written()).isEqualTo(9);
    } finally {
      ThreadContext.clearAll();
    }
  }

  private static StackTraceElement[] frames(String method) {
    return new StackTraceElement[] {new StackTraceElement("Shop", method, "Shop.java", 1)};
  }
}
