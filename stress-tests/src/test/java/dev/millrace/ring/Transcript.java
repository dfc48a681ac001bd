package dev.millrace.ring;

import java.time.Duration;

/** A small channel with a reserve, whose writer notes down what it is given. */
final class Transcript implements Writer<Transcript.Word> {
  static final class Word extends Slot<Word> {
    String text;

    @Override
    protected void copyFrom(Word other) {
      text = other.text;
    }

    @Override
    protected void clear() {
      text = null;
    }
  }

  final Channel<Word> channel;

  /** Plain, so that the drain's own hand-overs have to order it. */
  private String written = "";

  Transcript(int capacity) {
    Pulse pulse = new Pulse(Duration.ofMinutes(1).toNanos());
    Books books = new Books();
    Bursts bursts = new Bursts(books, pulse, System::nanoTime, advice -> {});
    Limits limits = new Limits(capacity, 8, 1 << 20);
    channel = new Channel<>("race", limits, Word[]::new, Word::new, this, pulse, books, bursts);
  }

  /** Past the capacity, the word goes to the annex. */
  void offer(String text) {
    Word word = new Word();
    word.text = text;
    channel.ring().tryOffer(word, Room.RESERVE, admitted -> {});
  }

  void note(String text) {
    written += written.isEmpty() ? text : " " + text;
  }

  String written() {
    return written;
  }

  @Override
  public boolean accept(Word word) {
    note(word.text);
    return false;
  }

  @Override
  public void commit() {}

  @Override
  public void settle() {}

  @Override
  public void rest() {}
}
