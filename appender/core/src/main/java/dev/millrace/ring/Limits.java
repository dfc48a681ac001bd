package dev.millrace.ring;

/**
 * What the ring may hold: {@code capacity} events, {@code reserve} more, and about so many bytes.
 */
public record Limits(int capacity, int reserve, long maxBytes) {
  private static final int MIN_LOANS = 65_536;

  long events(Room room) {
    return switch (room) {
      case ORDINARY -> capacity;
      case RESERVE -> (long) capacity + reserve;
      case LOAN -> reserve + 4L * capacity + MIN_LOANS;
    };
  }

  long bytes(Room room) {
    return switch (room) {
      case ORDINARY -> maxBytes;
      case RESERVE -> maxBytes + maxBytes / 8;
      case LOAN -> 2 * maxBytes;
    };
  }

  /**
   * The weight up to which an event is not counted in bytes. A ringful of those comes to half the
   * budget at most, which spares the common call a second shared counter.
   */
  int lightWeight() {
    return (int) Math.min(Integer.MAX_VALUE, maxBytes / 2 / capacity);
  }
}
