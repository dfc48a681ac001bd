package dev.millrace.stress.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.millrace.stress.bench.Scenario.Sink;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A fork's output. Only what is in these files counts, whatever a backend says of itself. */
final class LogFiles {
  static final Path FILE = Path.of("app.log");
  static final Path CONSOLE = Path.of("console.log");
  static final Path ARCHIVE = Path.of("archive");
  private static final int TAIL_BYTES = 512;
  private static final long POLL_NANOS = 100_000;
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);
  private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;
  private static final long NEWLINES = 0x0A0A0A0A0A0A0A0AL;

  private final ByteBuffer chunk =
      ByteBuffer.allocateDirect(128 * 1024).order(ByteOrder.LITTLE_ENDIAN);
  private final ByteBuffer tail = ByteBuffer.allocate(TAIL_BYTES);
  private final Path folder;
  private final Sink sink;
  private int marks;
  private long bytes;

  LogFiles(Path folder, Sink sink) {
    this.folder = folder;
    this.sink = sink;
  }

  /** Logs one more line, and returns once it, and so everything before it, is in the files. */
  void awaitEnd(Calls calls) throws IOException {
    String text = "End of round ".concat(Integer.toString(marks++));
    calls.mark(text);
    if (sink.hasFile()) {
      await(folder.resolve(FILE), text);
    }
    if (sink.hasConsole()) {
      await(folder.resolve(CONSOLE), text);
    }
  }

  /**
   * Empties the files, so that the next round reuses their pages, and returns the bytes an event.
   *
   * @throws IllegalStateException unless each holds this many events and the one of awaitEnd
   */
  double verifyAndEmpty(long events) throws IOException {
    bytes = 0;
    if (sink.hasFile()) {
      expect(events + 1, take(folder.resolve(FILE)) + takeArchive(), FILE);
    }
    if (sink.hasConsole()) {
      bytes = 0;
      expect(events + 1, take(folder.resolve(CONSOLE)), CONSOLE);
    }
    return (double) bytes / (events + 1);
  }

  private static void expect(long logged, long found, Path file) {
    if (found != logged) {
      throw new IllegalStateException(
          "Logged " + logged + " events, but " + file + " has " + found);
    }
  }

  private void await(Path file, String text) throws IOException {
    long start = System.nanoTime();
    while (!tailOf(file).contains(text)) {
      if (System.nanoTime() - start > PATIENCE_NANOS) {
        throw new IllegalStateException("The last line never reached " + file);
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  private String tailOf(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      channel.read(tail.clear(), Math.max(0, channel.size() - TAIL_BYTES));
      return new String(tail.array(), 0, tail.position(), ISO_8859_1);
    } catch (NoSuchFileException midRollover) {
      return "";
    }
  }

  private long takeArchive() throws IOException {
    long events = 0;
    if (sink == Sink.ROLLING_FILE && Files.isDirectory(folder.resolve(ARCHIVE))) {
      try (Stream<Path> rolled = Files.list(folder.resolve(ARCHIVE))) {
        for (Path file : rolled.toList()) {
          events += take(file);
          Files.delete(file);
        }
      }
    }
    return events;
  }

  /**
   * Counts a file's events and truncates it. An event is a line that starts as the first line does,
   * which leaves out the lines of stack traces.
   */
  private long take(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, READ, WRITE)) {
      long start = endOfHole(channel);
      long end = channel.size();
      long events = 0;
      if (start < end) {
        byte first = byteAt(channel, start);
        events = 1;
        // Chunks overlap by a byte, so that each newline is seen with its successor.
        for (long at = start; at < end - 1; at += chunk.position() - 1) {
          channel.read(chunk.clear(), at);
          events += countInChunk(chunk.position() - 1, first);
        }
      }
      bytes += end - start;
      channel.truncate(0);
      return events;
    }
  }

  /** Looks at eight bytes at a time, or counting would take longer than the logging did. */
  private int countInChunk(int length, byte first) {
    int events = 0;
    int i = 0;
    for (; i + 8 <= length; i += 8) {
      long word = chunk.getLong(i) ^ NEWLINES;
      long newlines = ~(((word & LOW_BITS) + LOW_BITS) | word | LOW_BITS);
      for (; newlines != 0; newlines &= newlines - 1) {
        events += chunk.get(i + Long.numberOfTrailingZeros(newlines) / 8 + 1) == first ? 1 : 0;
      }
    }
    for (; i < length; i++) {
      events += chunk.get(i) == '\n' && chunk.get(i + 1) == first ? 1 : 0;
    }
    return events;
  }

  /** A RandomAccessFile keeps its position through a truncation, and so leaves zeros before it. */
  private long endOfHole(FileChannel channel) throws IOException {
    long low = 0;
    long high = channel.size();
    while (low < high) {
      long middle = (low + high) >>> 1;
      if (byteAt(channel, middle) == 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private byte byteAt(FileChannel channel, long position) throws IOException {
    channel.read(chunk.clear().limit(1), position);
    return chunk.get(0);
  }
}
