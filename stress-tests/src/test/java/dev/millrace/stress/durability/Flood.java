package dev.millrace.stress.durability;

import java.io.IOException;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs from several threads until it is killed, and counts the returned calls in a mapped file. */
public final class Flood {
  static final int THREADS = 4;

  private Flood() {}

  /** One long for each thread, which alone writes it. */
  static ByteBuffer returnedCalls(Path file) throws IOException {
    try (FileChannel channel =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      return channel.map(FileChannel.MapMode.READ_WRITE, 0, THREADS * Long.BYTES);
    }
  }

  /** Takes the number of this run and the file for the counts. */
  public static void main(String[] args) throws IOException {
    Logger log = LoggerFactory.getLogger("flood");
    ByteBuffer returned = returnedCalls(Path.of(args[1]));
    for (int index = 0; index < THREADS; index++) {
      int thread = index;
      String who = args[0] + " " + thread;
      new Thread(
              () -> {
                for (long calls = 0; ; ) {
                  log.info("{} {} {};", who, calls, "x".repeat((int) (calls % 50)));
                  VarHandle.releaseFence();
                  returned.putLong(thread * Long.BYTES, ++calls);
                }
              })
          .start();
    }
    // Should the test die first, its end of the pipe closes.
    System.in.readAllBytes();
    Runtime.getRuntime().halt(0);
  }
}
