package dev.millrace.engine;

import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.management.MBeanServerFactory;
import org.jspecify.annotations.Nullable;

/**
 * Starts the platform's MBean server in the background, as that takes a tenth of a second.
 *
 * <p>{@link ManagementFactory#getPlatformMBeanServer} locks its class. This thread holds that lock
 * until the rings are registered, so an application that asks for the server finds them there.
 */
final class BeanServer extends Thread {
  /** Only a caller that is itself inside the server's start waits this long. */
  private static final long LOCK_PATIENCE_MILLIS = 200;

  /** Guarded by the class's lock, as is {@link #starting}. */
  private static final Queue<Runnable> PENDING = new ArrayDeque<>();

  private static boolean starting;

  private final CountDownLatch locked = new CountDownLatch(1);

  private BeanServer() {
    super(null, null, "millrace-jmx", 0, false);
    setDaemon(true);
  }

  static void whenStarted(Runnable registration) {
    if (!postpone(registration)) {
      registration.run();
    }
  }

  private static synchronized boolean postpone(Runnable registration) {
    if (!starting && MBeanServerFactory.findMBeanServer(null).isEmpty()) {
      BeanServer thread = new BeanServer();
      thread.start();
      starting = true;
      thread.awaitLock();
    }
    return starting && PENDING.add(registration);
  }

  private void awaitLock() {
    try {
      locked.await(LOCK_PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  @SuppressWarnings("LockOnNonEnclosingClassLiteral") // Holding up its other users is the point.
  public void run() {
    synchronized (ManagementFactory.class) {
      locked.countDown();
      for (Runnable registration = next(); registration != null; registration = next()) {
        registration.run();
      }
    }
  }

  private static synchronized @Nullable Runnable next() {
    starting = !PENDING.isEmpty();
    return PENDING.poll();
  }
}
