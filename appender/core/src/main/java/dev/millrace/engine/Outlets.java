package dev.millrace.engine;

import dev.millrace.ring.Channel;
import dev.millrace.ring.Pulse;
import dev.millrace.write.Dispatcher;
import dev.millrace.write.Outlet;
import java.util.HashMap;
import java.util.Map;
import org.apache.logging.log4j.core.appender.OutputStreamManager;
import org.apache.logging.log4j.core.appender.rolling.RollingFileManager;

/** A ring's outlets, one for each manager, kept for as long as a target uses it. */
final class Outlets {
  private static final class Entry {
    final Outlet outlet;
    final RolloverBarrier barrier;
    int users;

    Entry(Outlet outlet, RolloverBarrier barrier) {
      this.outlet = outlet;
      this.barrier = barrier;
    }
  }

  private final Dispatcher dispatcher;
  private final Channel<?> channel;
  private final Pulse pulse;

  /** Guarded by this. */
  private final Map<OutputStreamManager, Entry> entries = new HashMap<>();

  Outlets(Dispatcher dispatcher, Channel<?> channel, Pulse pulse) {
    this.dispatcher = dispatcher;
    this.channel = channel;
    this.pulse = pulse;
  }

  synchronized Outlet acquire(OutputStreamManager manager) {
    Entry entry = entries.get(manager);
    if (entry == null) {
      entry =
          new Entry(dispatcher.newOutlet(manager), new RolloverBarrier(manager, channel, pulse));
      entries.put(manager, entry);
      if (manager instanceof RollingFileManager rolling) {
        rolling.addRolloverListener(entry.barrier);
      }
    }
    entry.users++;
    return entry.outlet;
  }

  synchronized void release(OutputStreamManager manager) {
    Entry entry = entries.get(manager);
    if (entry != null && --entry.users == 0) {
      entries.remove(manager);
      if (manager instanceof RollingFileManager rolling) {
        rolling.removeRolloverListener(entry.barrier);
      }
    }
  }
}
