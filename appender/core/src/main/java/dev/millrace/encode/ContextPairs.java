package dev.millrace.encode;

import java.util.Arrays;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The context map of the line being made, laid flat: keys choose a stencil, and values fill it. */
final class ContextPairs implements BiConsumer<@Nullable String, @Nullable Object> {
  static final int MAX_PAIRS = 64;

  private final String[] keys = new String[MAX_PAIRS];
  private final String[] values = new String[MAX_PAIRS];
  private int count;
  private int hash;
  private boolean usable;

  /** Returns false for a map that no stencil can serve. */
  boolean load(Map<String, ?> context) {
    count = 0;
    hash = 0;
    usable = true;
    context.forEach(this);
    return usable;
  }

  @Override
  public void accept(@Nullable String key, @Nullable Object value) {
    if (key != null && value instanceof String text && count < MAX_PAIRS) {
      keys[count] = key;
      values[count++] = text;
      // An empty value can make a layout leave out the text around it, so it is part of the shape.
      hash = hash * 31 + key.hashCode() + (text.isEmpty() ? 1 : 0);
    } else {
      usable = false;
    }
  }

  int hash() {
    return hash;
  }

  String value(int index) {
    return values[index];
  }

  String[] keys() {
    return Arrays.copyOf(keys, count);
  }

  long emptyValues() {
    long bits = 0;
    for (int i = 0; i < count; i++) {
      bits |= values[i].isEmpty() ? 1L << i : 0;
    }
    return bits;
  }

  boolean hasKeys(String[] expected) {
    return Arrays.equals(keys, 0, count, expected, 0, expected.length);
  }

  void forget() {
    Arrays.fill(values, 0, count, "");
  }
}
