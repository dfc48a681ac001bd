package dev.millrace.stress.differential.foreign;

/** A thread-local that only the application's thread has set. */
public final class Tenant {
  public static final ThreadLocal<String> CURRENT = ThreadLocal.withInitial(() -> "WRONG THREAD");

  private Tenant() {}
}
