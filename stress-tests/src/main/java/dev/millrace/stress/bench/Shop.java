package dev.millrace.stress.bench;

import java.util.stream.IntStream;

/** The names and values of the imaginary shop whose log the workloads write. */
final class Shop {
  static final String ORDERS = "com.acme.shop.order.OrderService";
  static final String PAYMENTS = "com.acme.shop.payment.CardGateway";
  static final String STOCK = "com.acme.shop.stock.Warehouse";
  static final String WEB = "com.acme.shop.web.RequestFilter";

  private static final String[] USERS =
      IntStream.range(0, 1024).mapToObj(i -> "user-" + i * 7919).toArray(String[]::new);
  private static final String[] PATHS = {
    "/api/orders", "/api/cart/items", "/health", "/api/products/search", "/login"
  };

  private Shop() {}

  static String user(int i) {
    return USERS[(i >> 3) & 1023];
  }

  static String path(int i) {
    return PATHS[i % PATHS.length];
  }

  static long order(int i) {
    return 7_000_000_000L + i * 31L;
  }

  /** A duration or a quantity, of one to three digits. */
  static int amount(int i) {
    return (i * 0x9E3779B1) >>> 23;
  }
}
