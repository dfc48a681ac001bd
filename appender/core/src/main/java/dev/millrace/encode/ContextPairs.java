package dev.millrace.encode;

import java.util.Arrays;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The context map of the line being made, laid flat: keys choose a stencil, and values fill it. */
final class ContextPairs implements BiConsumer<@Nullable String, @Nullable Object> {
  static final int MAX_PAIRS = 32;

  private static final int NOT_TRIED = -2;

  private final Ascii ascii;
  private final String[] keys = new String[MAX_PAIRS];
  private final String[] values = new String[MAX_PAIRS];

  /** Short ASCII values as bytes, side by side, and where each ends: -1 for any other value. */
  private final byte[] encoded = new byte[MAX_PAIRS * Ascii.ROOM];

  private final int[] encodedEnds = new int[MAX_PAIRS];

  private int count;
  private boolean usable;

  /** One bit for each pair. */
  private long emptyValues;

  ContextPairs(Ascii ascii) {
    this.ascii = ascii;
  }

  /** Returns false for a map that no stencil can serve. */
  boolean load(Map<String, ?> context) {
    count = 0;
    usable = true;
    context.forEach(this);
    return usable;
  }

  /** Neighbouring lines mostly share a context, and storing a reference costs more than a test. */
  @Override
  @SuppressWarnings("ReferenceEquality")
  public void accept(@Nullable String key, @Nullable Object value) {
    int at = count;
    if (key == null || !(value instanceof String text) || at == MAX_PAIRS) {
      usable = false;
      return;
    }
    if (keys[at] != key) {
      keys[at] = key;
    }
    if (values[at] != text) {
      values[at] = text;
      encodedEnds[at] = NOT_TRIED;
      // An empty value can make a layout leave out the text around it, so it is part of the shape.
      emptyValues = text.isEmpty() ? emptyValues | 1L << at : emptyValues & ~(1L << at);
    }
    count = at + 1;
  }

  int hash() {
    int hash = Long.hashCode(emptyValues());
    for (int i = 0; i < count; i++) {
      hash = hash * 31 + keys[i].hashCode();
    }
    return hash;
  }

  String value(int index) {
    return values[index];
  }

  /** As {@link Ascii#writeIfShort}, but going through each value only once. */
  int writeIfShortAscii(int index, byte[] out, int at) {
    int start = index * Ascii.ROOM;
    if (encodedEnds[index] == NOT_TRIED) {
      encodedEnds[index] = ascii.writeIfShort(values[index], encoded, start);
    }
    int length = encodedEnds[index] - start;
    if (length <= 0) {
      return -1;
    }
    Words.copyShort(encoded, start, out, at, length);
    return at + length;
  }

  void forgetValues() {
    Arrays.fill(values, "");
    Arrays.fill(encodedEnds, NOT_TRIED);
    emptyValues = -1;
  }

  String[] keys() {
    return Arrays.copyOf(keys, count);
  }

  long emptyValues() {
    return emptyValues & ((1L << count) - 1);
  }

  boolean hasKeys(String[] expected) {
    boolean same = expected.length == count;
    for (int i = 0; same && i < expected.length; i++) {
      same = expected[i].equals(keys[i]);
    }
    return same;
  }
}
