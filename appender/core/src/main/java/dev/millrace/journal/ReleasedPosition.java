package dev.millrace.journal;

import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLongArray;

/** The position before which every line has reached its target and may be overwritten. */
final class ReleasedPosition {
  private static final int MIDDLE = 16;

  private final ByteBuffer file;
  private final long salt;

  /** One value amid padding. The consumer writes it under this monitor; appenders read it. */
  private final AtomicLongArray padded = new AtomicLongArray(2 * MIDDLE);

  /** Written by the closing thread and read by the consumer, both under this monitor. */
  private boolean frozen;

  ReleasedPosition(ByteBuffer file, long salt, long position) {
    this.file = file;
    this.salt = salt;
    advanceTo(position);
  }

  long get() {
    return padded.get(MIDDLE);
  }

  synchronized void advanceTo(long position) {
    if (!frozen && position > get()) {
      // The file first: it must never call a record pending that an appender may overwrite.
      Mark.writeReleased(file, position, salt);
      padded.set(MIDDLE, position);
    }
  }

  /** A mapping cannot be closed, and a late release must not touch the next owner's file. */
  synchronized void freeze() {
    frozen = true;
  }
}
