package dev.millrace.slf4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.apache.logging.log4j.ThreadContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.slf4j.MDC;
import org.slf4j.spi.MDCAdapter;

class ThreadContextMdcTest {
  private final MDCAdapter mdc = MDC.getMDCAdapter();

  @AfterEach
  void clear() {
    ThreadContext.clearAll();
  }

  @Test
  void bothApisShareOneMap() {
    mdc.put("replaced", "0");
    mdc.setContextMap(Map.of("slf4j", "1", "removed", "2"));
    mdc.remove("removed");
    ThreadContext.put("log4j", "3");

    assertThat(ThreadContext.get("slf4j")).isEqualTo("1");
    assertThat(mdc.getCopyOfContextMap()).isEqualTo(Map.of("slf4j", "1", "log4j", "3"));
  }

  @Test
  void theTopOfADequeShowsInTheMap() {
    mdc.pushByKey("step", "outer");
    mdc.pushByKey("step", "inner");

    assertThat(mdc.getCopyOfDequeByKey("step")).containsExactly("inner", "outer");
    assertThat(mdc.popByKey("step")).isEqualTo("inner");
    assertThat(mdc.get("step")).isEqualTo("outer");
    mdc.clearDequeByKey("step");
    assertThat(mdc.get("step")).isNull();
    assertThat(mdc.popByKey("step")).isNull();
  }

  @Test
  void theNullKeyIsLog4jsStack() {
    mdc.pushByKey(null, "outer");
    ThreadContext.push("inner");

    assertThat(mdc.getCopyOfDequeByKey(null)).containsExactly("inner", "outer");
    assertThat(mdc.popByKey(null)).isEqualTo("inner");
    mdc.clearDequeByKey(null);
    assertThat(mdc.popByKey(null)).isNull();
  }
}
