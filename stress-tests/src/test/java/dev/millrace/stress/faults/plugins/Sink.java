package dev.millrace.stress.faults.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;

/** A writer that a test can hold, slow down or break. It keeps the lines that it is given. */
public final class Sink extends OutputStream {
  /** Longer lines are cut here, and end in their true length. */
  private static final int KEPT_BYTES = 4096;

  private static final Map<String, Sink> BY_NAME = new ConcurrentHashMap<>();

  private final List<String> lines = Collections.synchronizedList(new ArrayList<>());
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private long lineLength;

  // Written by the test.
  private volatile CountDownLatch gate = new CountDownLatch(0);
  private volatile Runnable beforeWrite = () -> {};
  private volatile Consumer<String> destination = lines::add;

  // Written by the writing thread.
  private volatile boolean holding;
  private volatile boolean stopped;

  public static Sink named(String name) {
    return BY_NAME.computeIfAbsent(name, unused -> new Sink());
  }

  public static void releaseAndForgetAll() {
    BY_NAME.values().forEach(Sink::release);
    BY_NAME.clear();
  }

  /** Writes block from now until {@link #release}. */
  public void hold() {
    gate = new CountDownLatch(1);
  }

  public void release() {
    gate.countDown();
  }

  public boolean isHoldingAWrite() {
    return holding;
  }

  public void beforeEachWrite(Runnable action) {
    beforeWrite = action;
  }

  /** Passes lines on instead of keeping them. */
  public void sendTo(Consumer<String> other) {
    destination = other;
  }

  public List<String> lines() {
    return List.copyOf(lines);
  }

  public boolean isStopped() {
    return stopped;
  }

  void stop() {
    stopped = true;
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    passGate();
    beforeWrite.run();
    synchronized (line) {
      int start = from;
      for (int i = from; i < from + length; i++) {
        if (bytes[i] == '\n') {
          take(bytes, start, i - start);
          endLine();
          start = i + 1;
        }
      }
      take(bytes, start, from + length - start);
    }
  }

  /** Like an interruptible channel, it fails on a thread whose interrupt flag is set. */
  private void passGate() {
    CountDownLatch current = gate;
    holding = current.getCount() > 0;
    try {
      current.await();
    } catch (InterruptedException e) {
      throw new IllegalStateException("the write was interrupted", e);
    } finally {
      holding = false;
    }
  }

  private void take(byte[] bytes, int from, int length) {
    line.write(bytes, from, Math.min(length, KEPT_BYTES - line.size()));
    lineLength += length;
  }

  private void endLine() {
    destination.accept(line.toString(UTF_8) + (lineLength > KEPT_BYTES ? "~" + lineLength : ""));
    line.reset();
    lineLength = 0;
  }
}
