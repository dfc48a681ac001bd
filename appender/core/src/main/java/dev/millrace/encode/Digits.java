package dev.millrace.encode;

/** Writes whole numbers in decimal, eight digits at a time and with no loop to mispredict. */
final class Digits {
  /** The longest number, and a word that may be written past its end. */
  static final int MAX_BYTES = 20 + Long.BYTES;

  private static final int EIGHT_DIGITS = 100_000_000;
  private static final long ZEROS = '0' * Words.EACH_BYTE;

  private Digits() {}

  /** Returns where the number ends. {@code value} must not be negative. */
  static int write(long value, byte[] out, int at) {
    if (value < EIGHT_DIGITS) {
      return writeLeading((int) value, out, at);
    }
    long high = value / EIGHT_DIGITS;
    int end = high < EIGHT_DIGITS ? writeLeading((int) high, out, at) : write(high, out, at);
    Words.set(out, end, spread((int) (value - high * EIGHT_DIGITS)) | ZEROS);
    return end + Long.BYTES;
  }

  private static int writeLeading(int value, byte[] out, int at) {
    long digits = spread(value);
    // The last digit is shown even when it is a zero.
    int zeros = Long.numberOfTrailingZeros(digits | (1L << 56)) / Byte.SIZE;
    Words.set(out, at, (digits | ZEROS) >>> (zeros * Byte.SIZE));
    return at + Long.BYTES - zeros;
  }

  /**
   * One digit in each byte. It halves the number three times, dividing all the lanes of a word at
   * once: 10486 / 2^20 is near enough to 1/100 below 10,000, and 103 / 2^10 to 1/10 below 100.
   */
  private static long spread(int value) {
    long fours = (value / 10_000) | ((long) (value % 10_000) << 32);
    long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F0000007FL;
    long twos = hundreds | ((fours - hundreds * 100) << 16);
    long tens = ((twos * 103) >>> 10) & 0x000F000F000F000FL;
    return tens | ((twos - tens * 10) << 8);
  }
}
