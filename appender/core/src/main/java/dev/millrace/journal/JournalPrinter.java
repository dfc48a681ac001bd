package dev.millrace.journal;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints the pending lines of a dead service's journal. It changes nothing and needs no Log4j. */
public final class JournalPrinter {
  private static final String COMMAND = "java -jar millrace-appender.jar";
  private static final int SOUND = 0;
  private static final int DAMAGED = 1;
  private static final int FAILED = 2;

  private JournalPrinter() {}

  /** Takes a file or a folder, and optionally the one target whose lines are wanted. */
  public static void main(String[] args) {
    // Not System.out, which would hide a failed write.
    OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    int status = run(args, out, System.err);
    if (status != SOUND) {
      System.exit(status);
    }
  }

  static int run(String[] args, OutputStream out, PrintStream err) {
    if (args.length < 1 || args.length > 2 || args[0].startsWith("-")) {
      err.println("Usage: " + COMMAND + " <journal file or folder> [appender name]");
      return FAILED;
    }
    try {
      List<Path> files = journalsAt(Path.of(args[0]));
      if (files.isEmpty()) {
        err.println("There is no journal in " + args[0] + ".");
        return FAILED;
      }
      int status = SOUND;
      for (Path file : files) {
        status = Math.max(status, print(file, args.length == 2 ? args[1] : null, out, err));
      }
      return status;
    } catch (IOException e) {
      err.println("Could not print " + args[0] + ": " + e);
      return FAILED;
    }
  }

  /** The command that prints these lines, ready for a shell. */
  static String command(Path path, String... target) {
    return Stream.concat(Stream.of(path.toString()), Arrays.stream(target))
        .map(word -> word.matches("[\\w./:-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
        .collect(Collectors.joining(" ", COMMAND + " ", ""));
  }

  private static List<Path> journalsAt(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> all = Files.list(path)) {
      return all.filter(
              file ->
                  file.toString().endsWith(JournalFiles.WAITING)
                      || file.toString().endsWith(JournalFiles.JOURNAL))
          .sorted()
          .toList();
    }
  }

  private static int print(Path file, @Nullable String target, OutputStream out, PrintStream err)
      throws IOException {
    try (JournalReader reader = JournalReader.open(file, false)) {
      long count = 0;
      for (JournalReader.Line line; (line = reader.next()) != null; ) {
        if (target == null || target.equals(line.target())) {
          out.write(line.bytes());
          count++;
        }
      }
      out.flush();
      err.println(file + ": " + count + (count == 1 ? " pending line" : " pending lines"));
      List<String> damage = reader.damage();
      damage.forEach(what -> err.println(file + " is damaged: " + what));
      return damage.isEmpty() ? SOUND : DAMAGED;
    } catch (JournalUnavailableException newerFormat) {
      err.println(newerFormat.getMessage());
      return FAILED;
    }
  }
}
