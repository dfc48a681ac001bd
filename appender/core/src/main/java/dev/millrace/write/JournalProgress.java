package dev.millrace.write;

import dev.millrace.journal.Journal;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How far the batch reaches in the crash journal. It belongs to the drain. */
final class JournalProgress {
  /** Not empty only across a reload that moves the journal. */
  private final Map<Journal, Long> others = new HashMap<>();

  private @Nullable Journal journal;
  private long position;

  void upTo(@Nullable Journal of, long end) {
    if (of != journal) {
      if (journal != null) {
        others.put(journal, position);
      }
      journal = of;
    }
    position = end;
  }

  /** Call once the batch is written. */
  void release() {
    if (journal != null) {
      journal.release(position);
      journal = null;
      others.forEach(Journal::release);
      others.clear();
    }
  }
}
