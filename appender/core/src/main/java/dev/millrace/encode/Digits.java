package dev.millrace.encode;

/** Writes whole numbers in decimal, three digits at a time. */
final class Digits {
  /** The longest number, and a word that may be written past its end. */
  static final int MAX_BYTES = 20 + Long.BYTES;

  private static final int THOUSAND = 1000;
  private static final int MILLION = THOUSAND * THOUSAND;
  private static final int BILLION = THOUSAND * MILLION;

  /** For each number below a thousand, its three digits, and above them its leading zeros. */
  private static final int[] GROUPS = new int[THOUSAND];

  static {
    for (int n = 0; n < THOUSAND; n++) {
      int zeros = n < 10 ? 2 : n < 100 ? 1 : 0;
      GROUPS[n] = ('0' + n / 100) | ('0' + n / 10 % 10) << 8 | ('0' + n % 10) << 16 | zeros << 24;
    }
  }

  private Digits() {}

  /** Returns where the number ends. {@code value} must not be {@link Long#MIN_VALUE}. */
  static int write(long value, byte[] out, int at) {
    if (value < 0) {
      out[at] = '-';
      return write(-value, out, at + 1);
    }
    return value < THOUSAND ? leading((int) value, out, at) : writeLarge(value, out, at);
  }

  private static int writeLarge(long value, byte[] out, int at) {
    if (value < MILLION) {
      int thousands = (int) value / THOUSAND;
      return group((int) value - thousands * THOUSAND, out, leading(thousands, out, at));
    }
    long high = value < BILLION ? 0 : value / BILLION;
    int low = (int) (value - high * BILLION);
    int millions = low / MILLION;
    int thousands = low / THOUSAND;
    int end = high == 0 ? leading(millions, out, at) : group(millions, out, write(high, out, at));
    return group(low - thousands * THOUSAND, out, group(thousands - millions * THOUSAND, out, end));
  }

  private static int leading(int value, byte[] out, int at) {
    int group = GROUPS[value];
    int zeros = group >>> 24;
    Words.set(out, at, group >>> (zeros * Byte.SIZE));
    return at + 3 - zeros;
  }

  private static int group(int value, byte[] out, int at) {
    Words.set(out, at, GROUPS[value]);
    return at + 3;
  }
}
