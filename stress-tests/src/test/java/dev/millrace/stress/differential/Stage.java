package dev.millrace.stress.differential;

import dev.millrace.Millrace;
import dev.millrace.RingStats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.ThreadContext;
import org.apache.logging.log4j.core.LoggerContext;

/** Plays the scenes on one side, inside that side's class loader. */
public final class Stage {
  private static Side side = Side.STOCK;

  private Stage() {}

  public static void play(Path folder, String sideName) throws Exception {
    side = Side.valueOf(sideName);
    Path home = Files.createDirectory(folder.resolve(sideName));
    Path silence = Files.writeString(home.resolve("silence.xml"), Scene.xml("", "<Loggers/>"));
    System.setProperty("log4j2.configurationFile", silence.toString());
    LoggerContext context = context();
    for (Scene scene : Theatre.<Scene>read(folder.resolve("scenes"))) {
      Path out = Files.createDirectory(home.resolve(scene.name()));
      System.setProperty("out", out.toString());
      SetClock.reset();
      context.setConfigLocation(configuration(scene, home).toUri());
      scene.program().run(out);
      if (isMillrace()) {
        describeRings(home, scene);
      }
      // Nothing is flushed: stopping the configuration must be enough.
      context.setConfigLocation(silence.toUri());
      Thread.currentThread().setName("main");
      ThreadContext.clearAll();
    }
    LogManager.shutdown();
  }

  static boolean isMillrace() {
    return side != Side.STOCK;
  }

  static void flush() {
    if (isMillrace() && !Millrace.flush(Duration.ofMinutes(1))) {
      throw new AssertionError("The flush timed out");
    }
  }

  static LoggerContext context() {
    return (LoggerContext) LogManager.getContext(false);
  }

  private static Path configuration(Scene scene, Path home) throws IOException {
    return switch (side) {
      case STOCK -> Files.writeString(home.resolve(scene.name() + ".xml"), scene.stock());
      case DROP_IN -> Files.writeString(home.resolve(scene.name() + ".xml"), scene.dropIn());
      case APPENDER ->
          Files.writeString(home.resolve(scene.name() + "." + scene.format()), scene.wrapped());
    };
  }

  private static void describeRings(Path home, Scene scene) throws IOException {
    List<String> rings = new ArrayList<>();
    Set<String> slowRoutes = new TreeSet<>();
    for (RingStats ring : Millrace.stats()) {
      rings.add(ring.name() + " " + ring.bufferSize());
      slowRoutes.addAll(ring.slowRoutes());
    }
    Files.write(home.resolve(scene.name() + ".rings"), rings);
    Files.write(home.resolve(scene.name() + ".slow"), slowRoutes);
  }
}
