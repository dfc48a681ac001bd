package dev.millrace.stress.apps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A client of the Spring Boot service in {@code apps/boot}, which listens on loopback. */
final class BootShop {
  private static final Pattern PORT = Pattern.compile("listening on port (\\d+)\\.");

  private final HttpClient http =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  private final String base;

  BootShop(Jvm jvm) throws InterruptedException {
    jvm.await("the service's start", () -> PORT.matcher(jvm.stdout()).find());
    base = "http://127.0.0.1:" + PORT.matcher(jvm.stdout()).results().toList().get(0).group(1);
  }

  String get(String path) throws IOException, InterruptedException {
    return send(HttpRequest.newBuilder(URI.create(base + path)));
  }

  void setLevel(String logger, String level) throws IOException, InterruptedException {
    send(
        HttpRequest.newBuilder(URI.create(base + "/actuator/loggers/" + logger))
            .header("Content-Type", "application/json")
            .POST(BodyPublishers.ofString("{\"configuredLevel\":\"" + level + "\"}")));
  }

  /** Each series of a Prometheus scrape, taken once the rings are flushed. */
  Map<String, Double> scrape() throws IOException, InterruptedException {
    get("/stats");
    return get("/actuator/prometheus")
        .lines()
        .filter(line -> line.startsWith("millrace_") || line.startsWith("log4j2_"))
        .map(line -> line.split(" ", 2))
        .collect(Collectors.toMap(series -> series[0], series -> Double.valueOf(series[1])));
  }

  private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<String> response = http.send(request.build(), BodyHandlers.ofString());
    assertThat(response.statusCode()).as(response.body()).isBetween(200, 204);
    return response.body();
  }
}
