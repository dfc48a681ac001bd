package shop;

import dev.millrace.Millrace;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.apache.logging.log4j.LogManager;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.slf4j.MarkerFactory;

/** Makes each kind of call on three loggers. With {@code -Dstats=true}, prints the rings' stats. */
public final class Orders {
  private Orders() {}

  public static void main(String[] args) {
    for (String name : List.of("shop.Orders", "shop.located", "shop.json")) {
      logEachKind(LoggerFactory.getLogger(name));
    }
    if (Boolean.getBoolean("stats")) {
      Millrace.flush(Duration.ofMinutes(1));
      Millrace.stats().forEach(System.out::println);
    }
  }

  private static void logEachKind(Logger log) {
    log.debug("hidden");
    log.info("shop opens");
    MDC.put("customer", "c-7");
    for (int i = 0; i < 3; i++) {
      log.info("order {} of {} costs {}", i, "tea \"Grün\"", 2.5);
    }
    StringBuilder basket = new StringBuilder("empty");
    log.warn(MarkerFactory.getMarker("AUDIT"), "basket {} {}", basket, new int[] {1, 2});
    basket.append(" no more");
    log.atInfo().addKeyValue("till", 4).log("fluent {}", true);
    LogManager.getLogger(log.getName()).info("through the Log4j API {}", 1);
    MDC.clear();
    Exception failure = new IllegalStateException("no stock", new IOException("no shelf"));
    failure.addSuppressed(new IllegalArgumentException("no label"));
    log.error("order {} failed", 3, failure);
    log.info("shop closes");
  }
}
