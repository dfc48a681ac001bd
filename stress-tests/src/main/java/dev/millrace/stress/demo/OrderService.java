package dev.millrace.stress.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A small service that does little but log, and then checks its files against Millrace's books. */
final class OrderService {
  private static final Logger WEB = LoggerFactory.getLogger("com.acme.shop.web.RequestFilter");
  private static final Logger ORDERS = LoggerFactory.getLogger("com.acme.shop.order.OrderService");
  private static final List<String> CUSTOMERS = List.of("customer-17", "customer-204", "guest");
  private static final int LINES_AN_ORDER = 4;

  private OrderService() {}

  public static void main(String[] args) throws IOException {
    int orders = Integer.parseInt(args[0]);
    long calls = (long) orders * LINES_AN_ORDER;
    long start = System.nanoTime();
    for (int order = 0; order < orders; order++) {
      serve(order);
    }
    Books.flush();
    double seconds = (System.nanoTime() - start) / 1e9;
    System.out.printf(
        "  %,d lines in %.2f s: %.1f million lines a second%n",
        calls, seconds, calls / seconds / 1e6);
    Books.check(System.out, calls);
    countFiles(calls);
  }

  private static void serve(int order) {
    String customer = CUSTOMERS.get(order % CUSTOMERS.size());
    WEB.info("Request received and authenticated");
    ORDERS.info("Loaded the basket of {}", customer);
    ORDERS.info("Order {} of {} has {} items", order, customer, 1 + order % 9);
    WEB.info("Served {} with status {}", "/api/orders", 201);
  }

  private static void countFiles(long calls) throws IOException {
    long total = 0;
    try (Stream<Path> files = Files.list(Path.of(""))) {
      for (Path file : files.sorted().toList()) {
        try (Stream<String> lines = Files.lines(file)) {
          long count = lines.count();
          System.out.printf("  %-13s %,9d lines%n", file, count);
          total += count;
        }
      }
    }
    if (total != calls) {
      throw new IllegalStateException("The files hold " + total + " lines of " + calls);
    }
  }
}
