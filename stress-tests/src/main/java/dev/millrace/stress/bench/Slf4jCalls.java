package dev.millrace.stress.bench;

import static dev.millrace.stress.bench.Shop.amount;
import static dev.millrace.stress.bench.Shop.order;
import static dev.millrace.stress.bench.Shop.path;
import static dev.millrace.stress.bench.Shop.user;

import dev.millrace.stress.bench.Scenario.Workload;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** The workloads that go through SLF4J. */
record Slf4jCalls(IntConsumer call) implements Calls {
  private static final Logger ORDERS = LoggerFactory.getLogger(Shop.ORDERS);
  private static final Logger PAYMENTS = LoggerFactory.getLogger(Shop.PAYMENTS);
  private static final Logger STOCK = LoggerFactory.getLogger(Shop.STOCK);
  private static final Logger WEB = LoggerFactory.getLogger(Shop.WEB);

  private record Item(long order, String owner, int quantity) {}

  static Calls of(Workload workload) {
    return new Slf4jCalls(
        switch (workload) {
          case COMMON -> Slf4jCalls::common;
          case CONTEXT -> Slf4jCalls::withContext;
          case SOME_ERRORS -> Slf4jCalls::someErrors;
          case EXCEPTIONS -> Slf4jCalls::exception;
          case MUTABLE -> Slf4jCalls::mutable;
          case OBJECTS -> Slf4jCalls::objects;
          case DOUBLES -> Slf4jCalls::doubles;
          case NON_LATIN -> Slf4jCalls::nonLatin;
          case LARGE -> large();
          case CONCATENATED -> Slf4jCalls::concatenated;
          case MANY_LOGGERS -> manyLoggers();
          case FLUENT -> Slf4jCalls::fluent;
          case LOG4J_API -> throw new IllegalArgumentException(workload + " is not SLF4J");
        });
  }

  @Override
  public void log(int i) {
    call.accept(i);
  }

  @Override
  public void mark(String text) {
    WEB.info(text);
  }

  private static void common(int i) {
    switch (i & 7) {
      case 0 -> WEB.info("Request received and authenticated");
      case 1 -> ORDERS.info("Loaded the basket of {}", user(i));
      case 2 -> STOCK.info("Reserved {} items for order {}", amount(i), order(i));
      case 3 -> PAYMENTS.info("Authorised order {}", order(i));
      case 4 -> ORDERS.info("Order {} of {} has {} items", order(i), user(i), amount(i));
      case 5 -> STOCK.warn("Only {} left on the shelf", amount(i));
      case 6 -> ORDERS.info("Confirmation queued for {}", user(i));
      default -> WEB.info("Served {} in {} ms", path(i), amount(i));
    }
  }

  private static void fluent(int i) {
    switch (i & 7) {
      case 0 -> WEB.atInfo().log("Request received and authenticated");
      case 1 -> ORDERS.atInfo().addArgument(user(i)).log("Loaded the basket of {}");
      case 2 ->
          STOCK
              .atInfo()
              .addArgument(amount(i))
              .addArgument(order(i))
              .log("Reserved {} items for order {}");
      case 3 -> PAYMENTS.atInfo().addArgument(order(i)).log("Authorised order {}");
      case 4 ->
          ORDERS
              .atInfo()
              .addArgument(order(i))
              .addArgument(user(i))
              .addArgument(amount(i))
              .log("Order {} of {} has {} items");
      case 5 -> STOCK.atWarn().addArgument(amount(i)).log("Only {} left on the shelf");
      case 6 -> ORDERS.atInfo().addArgument(user(i)).log("Confirmation queued for {}");
      default -> WEB.atInfo().addArgument(path(i)).addArgument(amount(i)).log("Served {} in {} ms");
    }
  }

  /** Every eight lines are one request, with a context of its own. */
  private static void withContext(int i) {
    if ((i & 7) == 0) {
      MDC.clear();
      MDC.put("requestId", Long.toHexString(i * 0x9E3779B97F4A7C15L));
      MDC.put("user", user(i));
      MDC.put("path", path(i));
    }
    common(i);
  }

  private static void someErrors(int i) {
    if (i % 100 == 99) {
      PAYMENTS.error("Card declined for order {}", order(i));
    } else {
      common(i);
    }
  }

  private static void exception(int i) {
    Exception cause = new IOException("No answer after " + amount(i) + " ms");
    if ((i & 1) == 0) {
      PAYMENTS.error(
          "Order {} failed",
          order(i),
          new IllegalStateException("Cannot charge " + user(i), cause));
    } else {
      WEB.warn("Request abandoned", new RuntimeException("Cannot serve " + path(i), cause));
    }
  }

  @SuppressWarnings("UnnecessaryStringBuilder") // The builder is the argument under test.
  private static void mutable(int i) {
    switch (i % 3) {
      case 0 -> WEB.info("Redirecting to {}", new StringBuilder(path(i)).append('/').append(i));
      case 1 -> ORDERS.info("Sharing with {}", new ArrayList<>(List.of(user(i), user(i + 8))));
      default -> STOCK.info("{} items left for {}", new AtomicInteger(amount(i)), user(i));
    }
  }

  private static void objects(int i) {
    switch (i & 3) {
      case 0 -> STOCK.info("Picked {}", new Item(order(i), user(i), amount(i)));
      case 1 -> WEB.info("Session {} opened", new UUID(order(i), i * 0x9E3779B97F4A7C15L));
      case 2 -> PAYMENTS.info("Charged {} to {}", BigDecimal.valueOf(amount(i) * 99L, 2), user(i));
      default -> WEB.info("Served {} in {}", path(i), Duration.ofMillis(amount(i)));
    }
  }

  /** Prices have few digits, and ratios have all of them. */
  private static void doubles(int i) {
    if ((i & 1) == 0) {
      PAYMENTS.info("Charged {} to {}", (i % 100_000) / 100.0, user(i));
    } else {
      STOCK.info("Hit rate {}, load {}", amount(i) / 513.0, i / 7001.0);
    }
  }

  private static void nonLatin(int i) {
    switch (i & 3) {
      case 0 -> ORDERS.info("Заказ {} передан в город {}", order(i), "Новосибирск");
      case 1 -> STOCK.info("{}の倉庫で{}個を確保しました", "大阪", amount(i));
      case 2 -> PAYMENTS.info("Η πληρωμή του {} εγκρίθηκε", user(i));
      default -> WEB.info("用户 {} 的评价：{}", user(i), "非常好 👍");
    }
  }

  private static void concatenated(int i) {
    switch (i % 3) {
      case 0 -> ORDERS.info("Order " + order(i) + " placed by " + user(i));
      case 1 -> WEB.info("Served " + path(i) + " in " + amount(i) + " ms");
      default -> STOCK.info("Order " + order(i) + " needs {} items", amount(i));
    }
  }

  private static IntConsumer large() {
    String[] bodies =
        IntStream.range(0, 64)
            .mapToObj(
                n ->
                    ("owner=" + user(n * 8) + "&next=" + path(n) + ";")
                        .repeat(256)
                        .substring(0, 4096))
            .toArray(String[]::new);
    return i -> WEB.info("Body of request {}: {}", i, bodies[i & 63]);
  }

  private static IntConsumer manyLoggers() {
    Logger[] loggers =
        IntStream.range(0, 5000)
            .mapToObj(n -> LoggerFactory.getLogger("com.acme.shop.part" + n % 50 + ".Service" + n))
            .toArray(Logger[]::new);
    return i -> {
      Logger logger = loggers[(int) (i * 2039L % loggers.length)];
      switch (i & 3) {
        case 0 -> logger.info("Request received and authenticated");
        case 1 -> logger.info("Loaded the basket of {}", user(i));
        case 2 -> logger.info("Reserved {} items for order {}", amount(i), order(i));
        default -> logger.info("Order {} of {} has {} items", order(i), user(i), amount(i));
      }
    };
  }
}
