package shop;

import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** Starts, without Micrometer, and logs a line. */
@SpringBootApplication
public class StockShop {
  public static void main(String[] args) {
    SpringApplication.run(StockShop.class, args);
    LoggerFactory.getLogger(StockShop.class).info("shop opens");
  }
}
