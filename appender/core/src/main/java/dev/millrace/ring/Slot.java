package dev.millrace.ring;

/**
 * One place in the ring. Its claimant owns it until it publishes, and the drain owns it until it
 * releases; those two hand-overs order every plain field.
 */
public abstract class Slot<S extends Slot<S>> {
  /** Roughly how many bytes the content keeps alive. */
  public int weight;

  /** Whether {@link #weight} was taken from the ring's byte budget. */
  boolean charged;

  /**
   * Set by a claimant that cannot publish, and reset by the drain. It is a bare field because the
   * usual cause is a stack with no room for another call.
   */
  public volatile boolean abandoned;

  protected abstract void copyFrom(S other);

  /** Lets go of everything that the content refers to. */
  protected abstract void clear();
}
