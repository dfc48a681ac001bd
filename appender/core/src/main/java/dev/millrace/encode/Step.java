package dev.millrace.encode;

import org.jspecify.annotations.Nullable;

/** A piece of a stencil and the hole after it. The last step has no hole. Immutable. */
final class Step extends Piece {
  final int hole;

  /** The field that fills the hole, if one does. */
  final @Nullable Field field;

  final @Nullable Step next;

  Step(LineBuffer piece, int hole, @Nullable Field field, @Nullable Step next) {
    super(piece, 0);
    this.hole = hole;
    this.field = field;
    this.next = next;
  }

  /** The first step from here on whose hole depends on more than the millisecond and the thread. */
  Step endOfOpening() {
    return next != null && field != null && field.isRemembered() ? next.endOfOpening() : this;
  }
}
