package shop;

import dev.millrace.Millrace;
import dev.millrace.RingStats;
import java.io.IOException;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs up to 500 numbered lines a second, and prints the books, until a byte arrives on stdin. */
public final class Shipping {
  private static final Logger LOG = LoggerFactory.getLogger(Shipping.class);

  private Shipping() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    long calls = 0;
    while (System.in.available() == 0) {
      for (int i = 0; i < 50; i++) {
        LOG.info("order {}", calls++);
      }
      printBooks(calls);
      Thread.sleep(100);
    }
    Millrace.flush(Duration.ofMinutes(1));
    printBooks(calls);
  }

  private static void printBooks(long calls) {
    StringBuilder books = new StringBuilder("calls=" + calls);
    for (RingStats ring : Millrace.stats()) {
      books.append(
          " %1$s.written=%2$d %1$s.dropped=%3$d %1$s.failed=%4$d %1$s.blockedNanos=%5$d"
              .formatted(
                  ring.name(),
                  ring.written(),
                  ring.dropped(),
                  ring.failed(),
                  ring.blockedTime().toNanos()));
    }
    System.out.println(books.append(" end"));
  }
}
