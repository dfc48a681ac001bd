package dev.millrace.journal;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names of one ring's files. They sort oldest first, with the live journal last. */
final class JournalFiles {
  static final String JOURNAL = ".journal";
  static final String WAITING = ".waiting";

  private static final String DAMAGED = ".damaged";
  private static final int LONGEST_STEM = 100;
  private static final int DIGITS = 6;

  private final Path folder;
  private final String stem;

  JournalFiles(Path folder, String ring) {
    this.folder = folder.toAbsolutePath();
    // Escaped rather than replaced, so that two rings never share a file.
    String escaped = URLEncoder.encode(ring, StandardCharsets.UTF_8).replace("*", "%2A");
    this.stem =
        escaped.length() <= LONGEST_STEM
            ? escaped
            : escaped.substring(0, LONGEST_STEM)
                + UUID.nameUUIDFromBytes(ring.getBytes(StandardCharsets.UTF_8));
  }

  Path folder() {
    return folder;
  }

  Path journal() {
    return folder.resolve(stem + JOURNAL);
  }

  Path unfinished() {
    return folder.resolve(stem + ".new");
  }

  Path lock() {
    return folder.resolve(stem + ".lock");
  }

  List<Path> waiting() throws IOException {
    return numbered(Pattern.quote(WAITING));
  }

  Path nextWaiting() throws IOException {
    List<Path> taken = numbered("(" + Pattern.quote(WAITING) + "|" + Pattern.quote(DAMAGED) + ")");
    return withNumber(taken.isEmpty() ? 1 : number(taken.get(taken.size() - 1)) + 1, WAITING);
  }

  Path damaged(Path waiting) {
    return withNumber(number(waiting), DAMAGED);
  }

  static FileAttribute<?>[] ownerOnly(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
        }
        : new FileAttribute<?>[0];
  }

  private Path withNumber(int number, String suffix) {
    return folder.resolve(String.format(Locale.ROOT, "%s.%06d%s", stem, number, suffix));
  }

  private int number(Path file) {
    int start = stem.length() + 1;
    return Integer.parseInt(String.valueOf(file.getFileName()), start, start + DIGITS, 10);
  }

  private List<Path> numbered(String suffix) throws IOException {
    Pattern name = Pattern.compile(Pattern.quote(stem) + "\\.\\d{" + DIGITS + "}" + suffix);
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(f -> name.matcher(String.valueOf(f.getFileName())).matches())
          .sorted()
          .toList();
    }
  }
}
