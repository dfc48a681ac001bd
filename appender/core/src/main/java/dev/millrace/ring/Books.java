package dev.millrace.ring;

import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;

/** What became of each call. Any thread may write and read; a call lands in exactly one count. */
public final class Books {
  private final SpinLock lock = new SpinLock();
  private final LongAdder written = new LongAdder();
  private final LongAdder printed = new LongAdder();
  private final LongAdder failed = new LongAdder();

  /** Failed for want of stack. An adder might have to load a class, for which there is no room. */
  private final AtomicLong starved = new AtomicLong();

  private final Map<String, LongAdder> droppedByLevel = new ConcurrentHashMap<>();

  /** Guarded by the lock. The ends of all waits less their starts, so waits under way count too. */
  private long blockedBalance;

  /** Guarded by the lock. */
  private int blockedCallers;

  public void written(int events) {
    written.add(events);
  }

  public long written() {
    return written.sum();
  }

  public void printedOne() {
    printed.increment();
  }

  public long printed() {
    return printed.sum();
  }

  public void failed(int events) {
    failed.add(events);
  }

  public long failed() {
    return failed.sum() + starved();
  }

  public void starvedOne() {
    starved.incrementAndGet();
  }

  public long starved() {
    return starved.get();
  }

  public void droppedOne(String level) {
    droppedByLevel.computeIfAbsent(level, unused -> new LongAdder()).increment();
  }

  public Map<String, Long> droppedByLevel() {
    Map<String, Long> counts = new TreeMap<>();
    droppedByLevel.forEach((level, count) -> counts.put(level, count.sum()));
    return counts;
  }

  /** Events that the ring had no room for. */
  long refused() {
    return printed() + dropped();
  }

  public long dropped() {
    long total = 0;
    for (LongAdder count : droppedByLevel.values()) {
      total += count.sum();
    }
    return total;
  }

  void callerBlocked() {
    Thread outer = lock.lock();
    try {
      blockedBalance -= System.nanoTime();
      blockedCallers++;
    } finally {
      lock.holder = outer;
    }
  }

  void callerUnblocked() {
    Thread outer = lock.lock();
    try {
      blockedBalance += System.nanoTime();
      blockedCallers--;
    } finally {
      lock.holder = outer;
    }
  }

  public long blockedNanos() {
    Thread outer = lock.lock();
    try {
      return blockedBalance + blockedCallers * System.nanoTime();
    } finally {
      lock.holder = outer;
    }
  }
}
