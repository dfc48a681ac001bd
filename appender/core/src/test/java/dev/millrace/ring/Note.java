package dev.millrace.ring;

/** The least that a slot can hold. */
final class Note extends Slot<Note> {
  Integer id;

  static Note of(int id, int weight) {
    Note note = new Note();
    note.id = id;
    note.weight = weight;
    return note;
  }

  @Override
  protected void copyFrom(Note other) {
    id = other.id;
  }

  @Override
  protected void clear() {
    id = null;
  }
}
