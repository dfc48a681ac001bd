package shop;

import dev.millrace.Millrace;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import org.apache.commons.logging.LogFactory;
import org.apache.logging.log4j.LogManager;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.core.env.Environment;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A web service that logs on request. */
@SpringBootApplication
@RestController
public class Shop {
  private static final Logger LOG = LoggerFactory.getLogger(Shop.class);

  public static void main(String[] args) {
    Environment environment = SpringApplication.run(Shop.class, args).getEnvironment();
    LOG.info("listening on port {}.", environment.getProperty("local.server.port"));
  }

  @GetMapping("/debug")
  void debug(@RequestParam String logger, @RequestParam String text) {
    LoggerFactory.getLogger(logger).debug("debug {}", text);
  }

  @GetMapping("/warn")
  void warn(@RequestParam int times) {
    for (int i = 0; i < times; i++) {
      LOG.warn("warning {}", i);
    }
  }

  @GetMapping("/apis")
  void apis() {
    LOG.info("api slf4j");
    LogManager.getLogger(Shop.class).info("api log4j");
    java.util.logging.Logger.getLogger(Shop.class.getName()).info("api jul");
    LogFactory.getLog(Shop.class).info("api commons");
    LOG.atError().addKeyValue("till", 4).setCause(new Exception("no stock")).log("api fluent");
  }

  @GetMapping("/stats")
  String stats() {
    Millrace.flush(Duration.ofMinutes(1));
    return Millrace.stats().toString();
  }

  @PreDestroy
  void close() {
    for (int i = 0; i < 1000; i++) {
      LOG.info("closing {}", i);
    }
    LOG.info("shop is closed");
  }
}
