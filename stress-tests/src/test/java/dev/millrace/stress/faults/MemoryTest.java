package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Numbered.assertComplete;
import static dev.millrace.stress.faults.Threads.await;
import static dev.millrace.stress.faults.Threads.inThread;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.logging.log4j.ThreadContext;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** What Millrace holds is bounded, in a heap of 64 MB, and is let go after a drain. */
@ExtendWith(InChildJvm.class)
class MemoryTest {
  private static final int MB = 1 << 20;

  @ParameterizedTest
  @CsvSource({
    "DROP_IN, argument",
    "DROP_IN, template",
    "DROP_IN, object",
    "DROP_IN, context",
    "DROP_IN, exception",
    "WRAPPED, argument",
    "WRAPPED_THIRD_PARTY, argument",
    "WRAPPED_THIRD_PARTY, context",
    "WRAPPED_THIRD_PARTY, stack",
    "WRAPPED_THIRD_PARTY, exception",
    "WRAPPED_THIRD_PARTY, owner",
    "WRAPPED_THIRD_PARTY, key-value"
  })
  void megabytesAgainstAStuckWriterCauseNoErrorAndNoLoss(Setup setup, String carrier)
      throws Exception {
    try (Rig rig = setup.with().pattern("%m %X%notEmpty{%ex{short.message}}%n").start()) {
      rig.holdWriter();
      Threads.Crew caller =
          inThread(
              "t", () -> IntStream.range(0, 48).forEach(i -> logLarge(rig.logger, carrier, i)));
      await(
          "the caller to block or end",
          () -> caller.done().isDone() || LockSupport.getBlocker(caller.threads().get(0)) != null);
      assertThat(usedHeap()).isLessThan(30L * MB);
      rig.sink.release();
      caller.finish();
      assertComplete(rig.drain(), "t", 1, 48);
      assertThat(rig.assertBooks(49).failed()).isZero();
    }
  }

  /** Large, with a short text. */
  private record Owner(String megabyte) {
    @Override
    public String toString() {
      return "owner";
    }
  }

  private static void logLarge(Logger logger, String carrier, int i) {
    String large = "x".repeat(MB);
    switch (carrier) {
      case "argument" -> logger.info("t {} {}", i, large);
      case "template" -> logger.info("t " + i + " " + large);
      case "object" -> logger.info("t {} {}", i, List.of(large));
      case "owner" -> logger.info("t {} {}", i, new Owner(large));
      case "exception" -> logger.info("t {}", i, new IOException(large));
      case "key-value" -> logger.atInfo().addKeyValue("key", large).log("t {}", i);
      case "stack" -> {
        ThreadContext.push(large);
        logger.info("t {}", i);
        ThreadContext.pop();
      }
      default -> {
        MDC.put("key", large);
        logger.info("t {}", i);
        MDC.clear();
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DROP_IN", "WRAPPED_THIRD_PARTY"})
  void thePolicyAppliesToBytesAndAnOversizeLinePassesAlone(Setup setup) {
    try (Rig rig = setup.with("maxBytes=2MB", "overflow=drop").start()) {
      rig.holdWriter();
      IntStream.range(0, 20).forEach(i -> rig.logger.info("t {} {}", i, "x".repeat(MB / 4)));
      assertThat(rig.stats().depth()).isBetween(3, 9);
      assertThat(rig.stats().queuedBytes()).isBetween((long) MB, 2L * MB + 100);
      assertThat(rig.assertBooks(21).dropped()).isGreaterThan(10);
      rig.logger.info("x".repeat(3 * MB));
      assertThat(rig.drain()).last().asString().endsWith("x~" + 3 * MB);
    }
  }

  @ParameterizedTest
  @EnumSource
  void nothingLoggedIsReachableAfterADrain(Setup setup) {
    try (Rig rig = setup.with("bufferSize=64").pattern("%m %X%n").start()) {
      rig.sink.sendTo(line -> {});
      rig.logger.info("warm", new IOException());
      rig.drain();
      long before = usedHeap();
      Map<String, Reference<?>> logged = new HashMap<>();
      for (int i = 0; i < 80; i++) {
        logAndForget(rig.logger, i, logged);
      }
      rig.drain();
      assertThat(usedHeap() - before).isLessThan(2L * MB);
      assertThat(logged.keySet()).filteredOn(key -> !logged.get(key).refersTo(null)).isEmpty();
    }
  }

  private static void logAndForget(Logger logger, int i, Map<String, Reference<?>> logged) {
    String template = "template " + i + " {} {}";
    String argument = "a".repeat(i % 2 == 0 ? 10 : 100_000);
    String context = "context " + i;
    List<String> list = new ArrayList<>(List.of(argument));
    Exception thrown = new IOException("thrown " + i);
    MDC.put("key", context);
    logger.info(template, argument, i);
    logger.info(template, argument, i);
    logger.info(template, list, i, thrown);
    MDC.clear();
    Map.of(
            "template",
            template,
            "argument",
            argument,
            "context",
            context,
            "list",
            list,
            "thrown",
            thrown)
        .forEach((kind, value) -> logged.put(kind + i, new WeakReference<>(value)));
  }

  @ParameterizedTest
  @CsvSource({"DROP_IN, template", "DROP_IN, thread"})
  void cachesAreBounded(Setup setup, String distinct) {
    assertBounded(setup, distinct, 100_000);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "DROP_IN, template",
    "DROP_IN, thread",
    "DROP_IN, logger",
    "DROP_IN, key",
    "WRAPPED, template",
    "WRAPPED, thread"
  })
  void cachesAreBoundedUnderAMillionNames(Setup setup, String distinct) {
    assertBounded(setup, distinct, 1_000_000);
  }

  private static void assertBounded(Setup setup, String distinct, int count) {
    String ownName = Thread.currentThread().getName();
    try (Rig rig = setup.with().pattern("%d [%t] %p %c{1.} %X %m%n").start()) {
      rig.sink.sendTo(line -> {});
      long before = usedHeap();
      for (int i = 0; i < count; i++) {
        String name = "com.example.orders.a.name.of.some.length.number" + i;
        switch (distinct) {
          case "template" -> rig.logger.info(name + " {}", i);
          case "logger" -> LoggerFactory.getLogger(name).info("t {}", i);
          case "key" -> {
            MDC.put(name, "value");
            rig.logger.info("t {}", i);
            MDC.clear();
          }
          default -> {
            Thread.currentThread().setName(name);
            rig.logger.info("t {}", i);
          }
        }
      }
      assertThat(rig.assertBooks(count).written()).isEqualTo(count);
      // The registries of loggers drop their collected entries when they are next used.
      await(
          "the heap to shrink",
          () ->
              LoggerFactory.getLogger("app" + System.nanoTime()) != null
                  && usedHeap() - before < 16L * MB);
    } finally {
      Thread.currentThread().setName(ownName);
    }
  }

  static long usedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
