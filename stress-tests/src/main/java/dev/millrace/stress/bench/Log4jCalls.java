package dev.millrace.stress.bench;

import static dev.millrace.stress.bench.Shop.amount;
import static dev.millrace.stress.bench.Shop.order;
import static dev.millrace.stress.bench.Shop.path;
import static dev.millrace.stress.bench.Shop.user;

import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.Logger;

/** The common calls through the Log4j API. */
final class Log4jCalls implements Calls {
  private static final Logger ORDERS = LogManager.getLogger(Shop.ORDERS);
  private static final Logger PAYMENTS = LogManager.getLogger(Shop.PAYMENTS);
  private static final Logger STOCK = LogManager.getLogger(Shop.STOCK);
  private static final Logger WEB = LogManager.getLogger(Shop.WEB);

  @Override
  public void log(int i) {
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

  @Override
  public void mark(String text) {
    WEB.info(text);
  }
}
