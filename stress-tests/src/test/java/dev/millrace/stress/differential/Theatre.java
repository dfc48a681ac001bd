package dev.millrace.stress.differential;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The child JVM. Each side runs in turn, in a class loader of its own but on the same thread of the
 * same process, so that process ids, thread ids and the time since start-up agree.
 */
public final class Theatre {
  /** One side's turn, with the system properties that hold during it. */
  record Turn(Side side, List<URL> classPath, Map<String, String> properties)
      implements Serializable {}

  private Theatre() {}

  public static void main(String[] args) throws Exception {
    Path folder = Path.of(args[0]);
    for (Turn turn : Theatre.<Turn>read(folder.resolve("turns"))) {
      turn.properties().forEach(System::setProperty);
      ClassLoader loader =
          new URLClassLoader(
              turn.classPath().toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
      Thread.currentThread().setContextClassLoader(loader);
      loader
          .loadClass(Theatre.class.getPackageName() + ".Stage")
          .getMethod("play", Path.class, String.class)
          .invoke(null, folder, turn.side().name());
      turn.properties().keySet().forEach(System::clearProperty);
    }
  }

  @SuppressWarnings({"unchecked", "BanSerializableRead"}) // The test wrote the file.
  static <T> List<T> read(Path file) throws IOException, ClassNotFoundException {
    try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
      return (List<T>) in.readObject();
    }
  }

  static void write(Path file, List<?> values) throws IOException {
    try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(file))) {
      out.writeObject(new ArrayList<>(values));
    }
  }
}
