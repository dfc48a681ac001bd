package dev.millrace.journal;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * What never changes in a file. Every version keeps the magic, the version and the checksum where
 * they are, so that an older release can tell a newer file from a damaged one.
 *
 * <pre>
 * 0            8         12     16     24       28       32
 * | "MILLRACE" | version | size | salt | (zero) | CRC32C |
 * </pre>
 *
 * @param salt the secret in every seal; even, so that it can be told from its complement
 */
record Identity(int version, int size, long salt) {
  static final int BYTES = 32;

  private static final byte[] MAGIC = "MILLRACE".getBytes(StandardCharsets.US_ASCII);
  private static final int CHECKSUM = 28;

  static Identity fresh(int size) {
    return new Identity(Format.VERSION, size, new SecureRandom().nextLong() & -2L);
  }

  /** Returns null unless the buffer starts with a sound identity. */
  static @Nullable Identity read(ByteBuffer bytes) {
    boolean sound =
        bytes.slice(0, MAGIC.length).equals(ByteBuffer.wrap(MAGIC))
            && bytes.getInt(CHECKSUM) == checksum(bytes);
    return sound ? new Identity(bytes.getInt(8), bytes.getInt(12), bytes.getLong(16)) : null;
  }

  byte[] toBytes() {
    byte[] array = new byte[BYTES];
    ByteBuffer bytes = ByteBuffer.wrap(array).order(Format.ORDER);
    bytes.put(MAGIC).putInt(version).putInt(size).putLong(salt);
    bytes.putInt(CHECKSUM, checksum(bytes));
    return array;
  }

  private static int checksum(ByteBuffer bytes) {
    CRC32C crc = new CRC32C();
    crc.update(bytes.slice(0, CHECKSUM));
    return (int) crc.getValue();
  }
}
