package dev.millrace.stress.durability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.Millrace;
import dev.millrace.RingStats;
import dev.millrace.ring.Report;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import org.apache.logging.log4j.Logger;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.appender.AbstractOutputStreamAppender;
import org.apache.logging.log4j.core.config.Configurator;

/** A logger context of its own in this JVM: one ring in front of an appender named "out". */
final class Service implements AutoCloseable {
  static final String FILE = "<File name='out' fileName='@/app.log'>" + Home.LAYOUT + "</File>";

  private static final String RING = "durable";

  final Home home;
  final Logger log;

  private final PrintStream realErr = System.err;
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final LoggerContext context;
  private CompletableFuture<Void> gate = new CompletableFuture<>();

  Service(Home home, String settings) {
    this(home, settings, FILE);
  }

  Service(Home home, String settings, String appender) {
    this.home = home;
    System.setErr(new PrintStream(err, true, UTF_8));
    ClassLoader own = new URLClassLoader(new URL[0], Service.class.getClassLoader());
    context = Configurator.initialize(RING, own, configuration(settings, appender).toUri());
    log = context.getLogger("service");
  }

  private Path configuration(String settings, String appender) {
    String target = appender.replaceFirst("(?s).*? name='(\\w+)'.*", "$1");
    return home.configure(
        "%s<Millrace name='%s' %s><AppenderRef ref='%s'/></Millrace>"
            .formatted(appender, RING, settings, target),
        RING);
  }

  void reload(String settings, String appender) {
    context.setConfigLocation(configuration(settings, appender).toUri());
  }

  void logLines(int from, int to) {
    for (int number = from; number < to; number++) {
      log.info("line {}", number);
    }
  }

  /** Stops all writes until {@link #release}, by taking the lock that each write needs. */
  void hold() {
    AbstractOutputStreamAppender<?> appender = context.getConfiguration().getAppender("out");
    CompletableFuture<Void> held = new CompletableFuture<>();
    CompletableFuture<Void> opened = new CompletableFuture<>();
    gate = opened;
    var unused =
        inBackground(
            () -> {
              synchronized (appender.getManager()) {
                held.complete(null);
                opened.join();
              }
            });
    held.join();
  }

  void release() {
    gate.complete(null);
  }

  /** Checks that the call waits while the writer is held, and returns once it is released. */
  void assertWaitsForTheWriter(Runnable call) {
    CompletableFuture<Void> returned = inBackground(call);
    assertThatThrownBy(() -> returned.get(100, MILLISECONDS)).isInstanceOf(TimeoutException.class);
    release();
    returned.orTimeout(20, SECONDS).join();
  }

  static CompletableFuture<Void> inBackground(Runnable work) {
    return CompletableFuture.runAsync(work, task -> new Thread(task).start());
  }

  RingStats stats() {
    return Millrace.stats().stream().filter(ring -> ring.name().equals(RING)).findAny().get();
  }

  /** What Millrace has said on stderr. */
  String messages() {
    Report.flush();
    return err.toString(UTF_8);
  }

  @Override
  public void close() {
    release();
    Configurator.shutdown(context);
    System.setErr(realErr);
  }
}
