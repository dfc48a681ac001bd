package dev.millrace.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A journal folder for the ring "main". Closing a journal writes nothing, just like a kill. */
final class Folder {
  static final int SIZE = 4096;

  final Path path;
  final List<String> reports = new ArrayList<>();

  Folder(Path path) {
    this.path = path;
  }

  static byte[][] names(String target) {
    return new byte[][] {target.getBytes(UTF_8)};
  }

  static byte[][] lines(String text) {
    return new byte[][] {text.getBytes(ISO_8859_1)};
  }

  static long append(Journal journal, String target, String text) {
    return journal.append(names(target), lines(text));
  }

  Journal open() throws JournalUnavailableException {
    return open(SIZE);
  }

  Journal open(long size) throws JournalUnavailableException {
    return Journal.open(path, "main", size, reports::add);
  }

  /** A run that journals these lines for the target "file" and dies before writing any. */
  void crashWith(String... texts) throws JournalUnavailableException {
    try (Journal journal = open()) {
      for (String text : texts) {
        append(journal, "file", text);
      }
    }
  }

  List<String> recover() throws JournalUnavailableException {
    RecordingTargets targets = new RecordingTargets();
    try (Journal journal = open()) {
      journal.replay(targets);
    }
    return targets.flushed;
  }

  Path journal() {
    return path.resolve("main.journal");
  }

  byte[] read() throws IOException {
    return Files.readAllBytes(journal());
  }

  /** Makes these bytes the only thing in the folder. */
  void replaceWith(byte[] journal) throws IOException {
    for (String name : fileNames()) {
      Files.delete(path.resolve(name));
    }
    reports.clear();
    Files.write(journal(), journal);
  }

  List<String> fileNames() throws IOException {
    try (Stream<Path> files = Files.list(path)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
