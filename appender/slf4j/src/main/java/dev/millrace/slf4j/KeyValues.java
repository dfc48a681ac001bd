package dev.millrace.slf4j;

import java.util.HashMap;
import java.util.Map;
import org.apache.logging.log4j.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * The key-values of one fluent call, which are in the thread's context map for that call only. Each
 * change copies that map, so they go in together and come out together.
 */
final class KeyValues {
  private final Map<String, String> pairs = new HashMap<>(4);

  void add(@Nullable String key, @Nullable Object value) {
    pairs.put(String.valueOf(key), Guarded.text(value));
  }

  /** Puts the pairs in the context, and returns the entries that they hide, if any. */
  @Nullable Map<String, String> show() {
    Map<String, String> hidden = null;
    for (String key : pairs.keySet()) {
      String value = ThreadContext.get(key);
      if (value != null) {
        if (hidden == null) {
          hidden = new HashMap<>(4);
        }
        hidden.put(key, value);
      }
    }
    ThreadContext.putAll(pairs);
    return hidden;
  }

  void restore(@Nullable Map<String, String> hidden) {
    if (hidden == null || hidden.size() < pairs.size()) {
      ThreadContext.removeAll(pairs.keySet());
    }
    if (hidden != null) {
      ThreadContext.putAll(hidden);
    }
  }
}
