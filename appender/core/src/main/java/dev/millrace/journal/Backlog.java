package dev.millrace.journal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Delivers the lines that earlier runs left in waiting files. A line is marked in place once it is
 * flushed, so lines for an absent target simply stay where they are, in order.
 */
final class Backlog {
  /** A crash during replay repeats at most this many lines. */
  static final int BATCH = 1024;

  private final JournalFiles files;
  private final Consumer<String> report;

  /** Written by whichever thread replays, under the journal's monitor. */
  private final Set<String> reported = new HashSet<>();

  Backlog(JournalFiles files, Consumer<String> report) {
    this.files = files;
    this.report = report;
  }

  long replay(Journal.Targets targets) {
    Replay replay = new Replay(targets);
    try {
      for (Path file : files.waiting()) {
        try {
          replay.deliver(file);
        } catch (JournalUnavailableException newerFormat) {
          reportOnce(String.valueOf(newerFormat.getMessage()));
        }
      }
    } catch (IOException | RuntimeException e) {
      reportOnce(
          "Recovery from the journal stopped: "
              + e
              + ". The remaining lines are kept for the next start or reload. To print them: "
              + JournalPrinter.command(files.folder()));
    }
    return replay.delivered;
  }

  private void reportOnce(String message) {
    if (reported.add(message)) {
      report.accept(message);
    }
  }

  private final class Replay {
    private final Journal.Targets targets;
    private final Set<String> begun = new HashSet<>();
    private final List<JournalReader.Receipt> unflushed = new ArrayList<>();
    private long delivered;

    Replay(Journal.Targets targets) {
      this.targets = targets;
    }

    void deliver(Path file) throws IOException, JournalUnavailableException {
      Map<String, Long> kept = new TreeMap<>();
      List<String> damage;
      try (JournalReader reader = JournalReader.open(file, true)) {
        for (JournalReader.Line line; (line = reader.next()) != null; ) {
          if (targets.has(line.target())) {
            write(line, reader);
          } else {
            kept.merge(line.target(), 1L, Long::sum);
          }
        }
        flush(reader);
        damage = reader.damage();
      }
      kept.forEach((target, count) -> reportKept(file, target, count));
      if (!damage.isEmpty()) {
        Path place = kept.isEmpty() ? Files.move(file, files.damaged(file)) : file;
        reportOnce(
            "The journal "
                + files.journal()
                + " was damaged: "
                + String.join("; ", damage)
                + ". Its sound lines were recovered, and the file is set aside as "
                + place
                + ".");
      } else if (kept.isEmpty()) {
        Files.delete(file);
      }
    }

    private void write(JournalReader.Line line, JournalReader reader) throws IOException {
      if (begun.add(line.target())) {
        targets.begin(line.target());
      }
      targets.write(line.target(), line.bytes());
      unflushed.add(line.receipt());
      if (unflushed.size() == BATCH) {
        flush(reader);
      }
    }

    private void flush(JournalReader reader) throws IOException {
      if (!unflushed.isEmpty() && !targets.flush()) {
        throw new IOException("a target could not be flushed");
      }
      delivered += unflushed.size();
      for (JournalReader.Receipt receipt : unflushed) {
        reader.markReplayed(receipt);
      }
      unflushed.clear();
    }

    private void reportKept(Path file, String target, long count) {
      reportOnce(
          "The journal holds "
              + (count == 1 ? "1 line" : count + " lines")
              + " for the appender \""
              + target
              + "\", which this configuration lacks. They are kept in "
              + file
              + " until a configuration has it. To print them: "
              + JournalPrinter.command(file, target));
    }
  }
}
