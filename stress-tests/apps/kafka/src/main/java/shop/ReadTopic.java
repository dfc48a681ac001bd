package shop;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Prints all that the topic holds. The argument is the broker's address. */
public final class ReadTopic {
  private ReadTopic() {}

  public static void main(String[] args) {
    TopicPartition logs = new TopicPartition("logs", 0);
    try (KafkaConsumer<String, String> consumer =
        new KafkaConsumer<>(
            Map.<String, Object>of("bootstrap.servers", args[0]),
            new StringDeserializer(),
            new StringDeserializer())) {
      consumer.assign(List.of(logs));
      consumer.seekToBeginning(List.of(logs));
      long end = consumer.endOffsets(List.of(logs)).get(logs);
      while (consumer.position(logs) < end) {
        consumer.poll(Duration.ofSeconds(1)).forEach(record -> System.out.println(record.value()));
      }
    }
  }
}
