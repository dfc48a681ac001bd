package dev.millrace.slf4j;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.logging.log4j.ThreadContext;
import org.apache.logging.log4j.status.StatusLogger;
import org.jspecify.annotations.Nullable;
import org.slf4j.spi.MDCAdapter;

/**
 * The MDC, kept in Log4j's thread context so that both APIs see the same values. The top of a keyed
 * deque shows in the map under its key. The deque of the null key is Log4j's context stack.
 */
final class ThreadContextMdc implements MDCAdapter {
  @SuppressWarnings("ThreadLocalUsage") // SLF4J keeps one adapter.
  private final ThreadLocal<Map<String, Deque<String>>> deques = new ThreadLocal<>();

  @Override
  public void put(String key, @Nullable String value) {
    ThreadContext.put(key, value);
  }

  @Override
  public @Nullable String get(String key) {
    return ThreadContext.get(key);
  }

  @Override
  public void remove(String key) {
    ThreadContext.remove(key);
  }

  @Override
  public void clear() {
    ThreadContext.clearMap();
  }

  @Override
  public Map<String, String> getCopyOfContextMap() {
    return ThreadContext.getContext();
  }

  @Override
  public void setContextMap(@Nullable Map<String, String> map) {
    ThreadContext.clearMap();
    if (map != null) {
      ThreadContext.putAll(map);
    }
  }

  @Override
  public void pushByKey(@Nullable String key, String value) {
    if (key == null) {
      ThreadContext.push(value);
      return;
    }
    if (deques.get() == null) {
      deques.set(new HashMap<>());
    }
    Deque<String> deque = deques.get().computeIfAbsent(key, unused -> new ArrayDeque<>());
    warnIfOverwritten(key, deque.peek());
    deque.push(value);
    ThreadContext.put(key, value);
  }

  @Override
  public @Nullable String popByKey(@Nullable String key) {
    if (key == null) {
      return ThreadContext.getDepth() == 0 ? null : ThreadContext.pop();
    }
    Deque<String> deque = dequeOf(key);
    String top = deque == null ? null : deque.poll();
    warnIfOverwritten(key, top);
    ThreadContext.put(key, deque == null ? null : deque.peek());
    return top;
  }

  @Override
  public @Nullable Deque<String> getCopyOfDequeByKey(@Nullable String key) {
    if (key == null) {
      Deque<String> topFirst = new ArrayDeque<>();
      ThreadContext.getImmutableStack().forEach(topFirst::push);
      return topFirst;
    }
    Deque<String> deque = dequeOf(key);
    return deque == null ? null : new ArrayDeque<>(deque);
  }

  @Override
  public void clearDequeByKey(@Nullable String key) {
    if (key == null) {
      ThreadContext.clearStack();
      return;
    }
    Deque<String> deque = dequeOf(key);
    if (deque != null) {
      deque.clear();
    }
    ThreadContext.put(key, null);
  }

  private @Nullable Deque<String> dequeOf(String key) {
    Map<String, Deque<String>> own = deques.get();
    return own == null ? null : own.get(key);
  }

  private static void warnIfOverwritten(String key, @Nullable String top) {
    if (!Objects.equals(ThreadContext.get(key), top)) {
      StatusLogger.getLogger().warn("Millrace: MDC key {} names both a value and a deque", key);
    }
  }
}
