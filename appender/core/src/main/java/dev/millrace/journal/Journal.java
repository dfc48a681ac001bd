package dev.millrace.journal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * A bounded, memory-mapped store of lines that have not reached their targets yet. The operating
 * system keeps the mapped pages when the process dies, so an append needs no system call.
 */
public final class Journal implements AutoCloseable {
  /** Where recovered lines go. */
  public interface Targets {
    boolean has(String target);

    /** Called once for each target before its first recovered line, to end a torn last line. */
    void begin(String target);

    void write(String target, byte[] line);

    /** Returns whether everything written so far reached the operating system. */
    boolean flush();
  }

  private final JournalLock lock;
  private final Consumer<String> report;
  private final int capacity;
  private final ReleasedPosition released;
  private final Backlog backlog;
  private final RecordWriter writer;

  /** Written once by the closing thread, under this monitor. */
  private volatile boolean closed;

  private Journal(
      JournalFiles files, JournalLock lock, EmptyJournal empty, Consumer<String> report) {
    this.lock = lock;
    this.report = report;
    this.capacity = Format.recordsEnd(empty.mapping().capacity()) - Format.RECORDS;
    this.released = new ReleasedPosition(empty.mapping(), empty.salt(), empty.position());
    this.backlog = new Backlog(files, report);
    this.writer = new RecordWriter(empty.mapping(), empty.salt(), released);
  }

  /**
   * Opens or creates {@code <folder>/<ring>.journal}: preallocated, owner-only, locked and mapped.
   *
   * @param size of the file in bytes, rounded down to a multiple of 8
   * @param report takes messages for the user, about damage and about lines that have to wait
   */
  public static Journal open(Path folder, String ring, long size, Consumer<String> report)
      throws JournalUnavailableException {
    JournalFiles files = new JournalFiles(folder, ring);
    if (size < Format.MIN_SIZE || size > Format.MAX_SIZE + 8L) {
      throw new JournalUnavailableException(
          files.journal(),
          "its size is set to " + size + " bytes",
          "Choose a size from 1 KB to 2 GB");
    }
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      JournalLock lock = JournalLock.acquire(files);
      try {
        int fileSize = (int) Math.min(size & -8L, Format.MAX_SIZE);
        return new Journal(files, lock, EmptyJournal.prepare(files, fileSize), report);
      } catch (IOException | JournalUnavailableException | RuntimeException e) {
        lock.close();
        throw e;
      }
    } catch (IOException | RuntimeException e) {
      throw new JournalUnavailableException(
          files.journal(),
          "it could not be prepared (" + e + ")",
          "Set journal to a folder that this user can write, on a disk with "
              + size
              + " bytes free. Lines from earlier runs stay in the folder until then");
    }
  }

  /**
   * Hands every line left by earlier runs to {@code targets}, oldest first, and returns how many
   * were written and flushed. Call it after opening and at each configuration reload. It never
   * looks at lines appended in this run, so it may run alongside {@link #append}.
   */
  public synchronized long replay(Targets targets) {
    return closed ? 0 : backlog.replay(targets);
  }

  /** Whether these lines could ever fit. False once the journal is closed. */
  public boolean couldHold(byte[][] targetNames, byte[][] lines) {
    return !closed && RecordWriter.eventSize(targetNames, lines) <= capacity;
  }

  /** Whether these lines fit now. False once the journal is closed. */
  public boolean hasRoomFor(byte[][] targetNames, byte[][] lines) {
    return !closed && writer.hasRoomFor(RecordWriter.eventSize(targetNames, lines));
  }

  /**
   * Stores one event: {@code lines[i]} for the UTF-8 name {@code targetNames[i]}, skipping null
   * lines. The caller holds one lock around {@link #hasRoomFor}, which must be true, and this. A
   * name's array must not change afterwards.
   *
   * @return the position after the event; positions only grow, but are not byte counts
   */
  public long append(byte[][] targetNames, byte[][] lines) {
    return writer.append(targetNames, lines);
  }

  /**
   * Says that everything before {@code position}, a result of {@link #append}, has reached its
   * targets. Called by the consumer without the append lock. An earlier position changes nothing.
   */
  public void release(long position) {
    released.advanceTo(position);
  }

  /** Unlocks. What is not released stays for the next start. No append may be under way. */
  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    released.freeze();
    try {
      lock.close();
    } catch (IOException e) {
      report.accept("The journal could not be unlocked: " + e);
    }
  }
}
