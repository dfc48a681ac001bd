package dev.millrace.stress.apps;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;

/** A one-node Kafka cluster on loopback, in a JVM of its own. It too logs through Millrace. */
final class Broker implements AutoCloseable {
  static final App APP = new App("kafka");

  private static final String SETTINGS =
      """
      process.roles=broker,controller
      node.id=1
      listeners=PLAINTEXT://%1$s,CONTROLLER://%2$s
      advertised.listeners=PLAINTEXT://%1$s
      controller.listener.names=CONTROLLER
      controller.quorum.voters=1@%2$s
      log.dirs=data
      log.cleaner.dedupe.buffer.size=2097152
      offsets.topic.replication.factor=1
      broker.heartbeat.interval.ms=500
      broker.session.timeout.ms=3000
      """;

  final String address;
  private final Path folder;
  private Jvm jvm;

  Broker(Path folder) throws IOException, InterruptedException {
    this.folder = Files.createDirectories(folder);
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket clients = new ServerSocket(0, 1, loopback);
        ServerSocket quorum = new ServerSocket(0, 1, loopback)) {
      address = "127.0.0.1:" + clients.getLocalPort();
      Files.writeString(
          folder.resolve("server.properties"),
          SETTINGS.formatted(address, "127.0.0.1:" + quorum.getLocalPort()));
    }
    String[] format = {
      "-cp",
      libraries(),
      "kafka.tools.StorageTool",
      "format",
      "--cluster-id",
      "bWlsbHJhY2Uta2Fma2EtMQ",
      "--config",
      "server.properties"
    };
    jvm = Jvm.start(folder, format).succeeds();
  }

  void start() throws IOException, InterruptedException {
    jvm = Jvm.start(folder, "-Xmx512m", "-cp", libraries(), "kafka.Kafka", "server.properties");
    jvm.await("the broker's start", () -> jvm.stdout().contains("Kafka Server started"));
  }

  void kill() {
    jvm.close();
  }

  /** Without the example's jar, whose log4j2.xml is not meant for the broker. */
  private static String libraries() {
    return App.path(APP.jars("lib"));
  }

  @Override
  public void close() {
    kill();
  }
}
