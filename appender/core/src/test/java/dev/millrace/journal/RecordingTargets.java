package dev.millrace.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Keeps each line as {@code target:text}, and counts it only once it is flushed. */
final class RecordingTargets implements Journal.Targets {
  final List<String> flushed = new ArrayList<>();
  final List<String> unflushed = new ArrayList<>();
  final List<String> begun = new ArrayList<>();
  int flushesThatSucceed = Integer.MAX_VALUE;

  private final Set<String> absent;

  RecordingTargets(String... absent) {
    this.absent = Set.of(absent);
  }

  @Override
  public boolean has(String target) {
    return !absent.contains(target);
  }

  @Override
  public void begin(String target) {
    begun.add(target);
  }

  @Override
  public void write(String target, byte[] line) {
    if (!begun.contains(target)) {
      throw new AssertionError("A line came before begin(" + target + ")");
    }
    unflushed.add(target + ":" + new String(line, ISO_8859_1));
  }

  @Override
  public boolean flush() {
    if (flushesThatSucceed-- <= 0) {
      return false;
    }
    flushed.addAll(unflushed);
    unflushed.clear();
    return true;
  }
}
