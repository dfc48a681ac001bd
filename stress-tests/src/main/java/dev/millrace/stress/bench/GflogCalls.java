package dev.millrace.stress.bench;

import static dev.millrace.stress.bench.Shop.amount;
import static dev.millrace.stress.bench.Shop.order;
import static dev.millrace.stress.bench.Shop.path;
import static dev.millrace.stress.bench.Shop.user;

import com.epam.deltix.gflog.api.Log;
import com.epam.deltix.gflog.api.LogFactory;

/** The common calls through gflog's own API, which boxes nothing. */
final class GflogCalls implements Calls {
  private static final Log ORDERS = LogFactory.getLog(Shop.ORDERS);
  private static final Log PAYMENTS = LogFactory.getLog(Shop.PAYMENTS);
  private static final Log STOCK = LogFactory.getLog(Shop.STOCK);
  private static final Log WEB = LogFactory.getLog(Shop.WEB);

  @Override
  public void log(int i) {
    switch (i & 7) {
      case 0 -> WEB.info("Request received and authenticated");
      case 1 -> ORDERS.info("Loaded the basket of %s").with(user(i));
      case 2 -> STOCK.info("Reserved %s items for order %s").with(amount(i)).with(order(i));
      case 3 -> PAYMENTS.info("Authorised order %s").with(order(i));
      case 4 ->
          ORDERS.info("Order %s of %s has %s items").with(order(i)).with(user(i)).with(amount(i));
      case 5 -> STOCK.warn("Only %s left on the shelf").with(amount(i));
      case 6 -> ORDERS.info("Confirmation queued for %s").with(user(i));
      default -> WEB.info("Served %s in %s ms").with(path(i)).with(amount(i));
    }
  }

  @Override
  public void mark(String text) {
    WEB.info().append(text).commit();
  }
}
