package dev.millrace.journal;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * Buffered reads at any offset. Unlike a mapping it lets go of the file when closed, and unlike a
 * channel it works on an interrupted thread.
 */
final class FileWindow implements Closeable {
  private final RandomAccessFile file;
  private final int length;
  private final byte[] window = new byte[64 * 1024];
  private final ByteBuffer view = ByteBuffer.wrap(window).order(Format.ORDER);
  private int start;
  private int end;

  FileWindow(Path path, boolean writable) throws IOException {
    file = new RandomAccessFile(path.toFile(), writable ? "rw" : "r");
    length = (int) Math.min(file.length(), Integer.MAX_VALUE);
  }

  int length() {
    return length;
  }

  int intAt(int offset) throws IOException {
    return view.getInt(moveTo(offset, Integer.BYTES));
  }

  /** Copies bytes out. What lies beyond either end of the file reads as zeros. */
  byte[] bytesAt(int offset, int count) throws IOException {
    byte[] bytes = new byte[count];
    int present = offset < 0 ? 0 : Math.min(count, length - offset);
    for (int done = 0; done < present; ) {
      int step = Math.min(present - done, window.length);
      System.arraycopy(window, moveTo(offset + done, step), bytes, done, step);
      done += step;
    }
    return bytes;
  }

  ByteBuffer fieldsAt(int offset, int count) throws IOException {
    return ByteBuffer.wrap(bytesAt(offset, count)).order(Format.ORDER);
  }

  /** Writes past the window, so it suits only bytes that will not be read again. */
  void putLong(int offset, long value) throws IOException {
    byte[] bytes = new byte[Long.BYTES];
    ByteBuffer.wrap(bytes).order(Format.ORDER).putLong(value);
    file.seek(offset);
    file.write(bytes);
  }

  private int moveTo(int offset, int count) throws IOException {
    if (offset < start || offset + count > end) {
      start = offset;
      end = offset + Math.min(window.length, length - offset);
      file.seek(start);
      file.readFully(window, 0, end - start);
    }
    return offset - start;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
