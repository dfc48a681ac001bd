package dev.millrace.stress.apps;

import static dev.millrace.stress.apps.Broker.APP;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example of docs/kafka.md, against a real broker that is killed and restarted under load. */
class KafkaTest {
  @TempDir Path folder;

  @Test
  void theManualShowsTheTestedConfiguration() throws Exception {
    String tested = Files.readString(Path.of("apps/kafka/src/main/resources/log4j2.xml"));

    assertThat(Files.readString(Path.of("../docs/kafka.md")))
        .contains(tested.substring(tested.indexOf("<Configuration")));
  }

  @Test
  @Tag("slow")
  void theFileIsUnaffectedAndTheBooksBalance() throws Exception {
    try (Broker broker = new Broker(folder.resolve("broker"))) {
      broker.start();
      try (Jvm service = startService(broker)) {
        awaitMore(service, "shipping.written", 300);
        broker.kill();
        awaitMore(service, "shipping.failed", 1);
        awaitMore(service, "shipping.dropped", 100);
        Map<String, Long> inTheOutage = books(service);
        assertThat(orders(service.file("logs/app.log")).size() + 500L)
            .isGreaterThan(inTheOutage.get("calls"));
        broker.start();
        awaitMore(service, "shipping.written", 1500);
        service.pressEnter();
        service.succeeds();

        checkTheFile(service);
        checkTheTopic(service, readTopic(broker));
      }
    }
  }

  private static void checkTheFile(Jvm service) {
    Map<String, Long> books = books(service);
    assertThat(orders(service.file("logs/app.log")))
        .isEqualTo(LongStream.range(0, books.get("calls")).boxed().toList());
    assertThat(books)
        .containsEntry("local.dropped", 0L)
        .containsEntry("local.failed", 0L)
        .containsEntry("local.blockedNanos", 0L)
        .containsEntry("shipping.blockedNanos", 0L);
  }

  private static void checkTheTopic(Jvm service, String topic) {
    Map<String, Long> books = books(service);
    long written = books.get("shipping.written");
    long dropped = books.get("shipping.dropped");
    long failed = books.get("shipping.failed");
    assertThat(written + dropped + failed).isEqualTo(books.get("calls"));
    List<Long> shipped = orders(topic);
    assertThat(shipped).isSorted().doesNotHaveDuplicates();
    // A send that failed may have reached the broker, and lost only its acknowledgement.
    assertThat((long) shipped.size()).isBetween(written, written + failed);
    assertThat(numbers("dropped (\\d+) events", topic).stream().mapToLong(n -> n).sum())
        .isEqualTo(dropped);
    assertThat(service.stderr()).contains("'kafka' is failing", "'kafka' has recovered");
  }

  private Jvm startService(Broker broker) throws Exception {
    return Jvm.start(
        folder.resolve("service"),
        "-Dkafka.servers=" + broker.address,
        "-Dmillrace.shipping.bufferSize=500",
        "-cp",
        APP.classPath(),
        "shop.Shipping");
  }

  private String readTopic(Broker broker) throws Exception {
    return Jvm.start(
            folder.resolve("reader"),
            "-Dlog4j2.configurationFile=" + App.resource("plain/log4j2.xml"),
            "-cp",
            APP.classPath(),
            "shop.ReadTopic",
            broker.address)
        .succeeds()
        .stdout();
  }

  private static void awaitMore(Jvm service, String figure, long more) throws Exception {
    long goal = books(service).getOrDefault(figure, 0L) + more;
    service.await(figure + "=" + goal, () -> books(service).getOrDefault(figure, 0L) >= goal);
  }

  /** The latest of each figure that the service has printed in full. */
  private static Map<String, Long> books(Jvm service) {
    Map<String, Long> books = new HashMap<>();
    Pattern.compile("([\\w.]+)=(\\d+) ")
        .matcher(service.stdout())
        .results()
        .forEach(figure -> books.put(figure.group(1), Long.parseLong(figure.group(2))));
    return books;
  }

  private static List<Long> orders(String log) {
    return numbers("shop.Shipping - order (\\d+)", log);
  }

  private static List<Long> numbers(String pattern, String text) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .map(n -> Long.valueOf(n.group(1)))
        .toList();
  }
}
