package dev.millrace.ring;

/** How far past the ring's capacity an event may go. */
public enum Room {
  ORDINARY,
  /** Also the room kept for important events. */
  RESERVE,
  /**
   * Also the room kept for threads that the writer itself may be waiting on, or that cannot wait.
   */
  LOAN
}
