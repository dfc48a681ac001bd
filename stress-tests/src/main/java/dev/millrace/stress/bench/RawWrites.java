package dev.millrace.stress.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** The limit for any logger: ready-made lines, handed to the system 256 KB at a time. */
final class RawWrites implements Calls {
  private static final String PREFIX =
      "2030-01-01 12:00:00.000 INFO  [worker-0] " + Shop.ORDERS + " - ";
  private static final byte[] LINE =
      (PREFIX + "Reserved 123 items for order 70000001\n").getBytes(UTF_8);
  private static final int BATCH_LINES = 256 * 1024 / LINE.length;

  private final ByteBuffer batch = ByteBuffer.allocateDirect(BATCH_LINES * LINE.length);
  private final FileChannel file;

  RawWrites() {
    while (batch.hasRemaining()) {
      batch.put(LINE);
    }
    try {
      file = FileChannel.open(LogFiles.FILE, CREATE, APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void log(int i) {
    logRange(i, i + 1);
  }

  @Override
  public void logRange(int from, int to) {
    for (int i = from; i < to; i += BATCH_LINES) {
      write(batch.slice(0, Math.min(BATCH_LINES, to - i) * LINE.length));
    }
  }

  @Override
  public void mark(String text) {
    write(UTF_8.encode(PREFIX + text + "\n"));
  }

  private void write(ByteBuffer bytes) {
    try {
      while (bytes.hasRemaining()) {
        file.write(bytes);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
