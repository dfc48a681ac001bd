package dev.millrace.engine;

import dev.millrace.RingMXBean;
import dev.millrace.ring.Report;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tells an observer of each ring that runs now or starts later, and of its end. */
public final class RingWatch implements AutoCloseable {
  /** Called on the thread that configures Log4j, or that opens or closes the watch. */
  public interface Observer {
    /**
     * Returns what to do when the ring or the watch ends.
     *
     * @param name the ring's name, with {@code #2} and so on if another logger context has the same
     */
    Runnable started(String name, RingMXBean ring);
  }

  /** Any thread adds and removes its own. */
  private static final List<RingWatch> OPEN = new CopyOnWriteArrayList<>();

  private final Observer observer;

  /** Guarded by this. */
  private final Map<Mill, String> names = new HashMap<>();

  /** Guarded by this. */
  private final Map<Mill, Runnable> endings = new HashMap<>();

  private RingWatch(Observer observer) {
    this.observer = observer;
  }

  public static RingWatch open(Observer observer) {
    RingWatch watch = new RingWatch(observer);
    OPEN.add(watch);
    watch.catchUp();
    return watch;
  }

  /** Call without the lock of {@link Mills}, as observers take locks of their own and may log. */
  static void ringsChanged() {
    for (RingWatch watch : OPEN) {
      try {
        watch.catchUp();
      } catch (RuntimeException failure) {
        Report.soon("a ring has no metrics: " + failure);
      }
    }
  }

  private synchronized void catchUp() {
    List<Mill> running = OPEN.contains(this) ? List.copyOf(Mills.running()) : List.of();
    names.keySet().retainAll(running);
    Map<Mill, Runnable> ended = new HashMap<>(endings);
    running.forEach(ended::remove);
    endings.keySet().retainAll(running);
    ended.values().forEach(Runnable::run);
    for (Mill mill : running) {
      if (!names.containsKey(mill)) {
        String name = freeName(mill.name);
        names.put(mill, name);
        endings.put(mill, observer.started(name, new RingBean(mill)));
      }
    }
  }

  private String freeName(String wanted) {
    String name = wanted;
    for (int n = 2; names.containsValue(name); n++) {
      name = wanted + "#" + n;
    }
    return name;
  }

  @Override
  public void close() {
    OPEN.remove(this);
    catchUp();
  }
}
