package dev.millrace.journal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What can still be learned from the two ends of a file.
 *
 * @param released may be {@link Mark#UNKNOWN}, and then every record counts as pending
 * @param written the end of the last complete event; it only serves to notice damage
 * @param damage what is wrong, in words for a report
 */
record Header(long salt, long released, long written, List<String> damage) {

  static Header read(Path path, FileWindow file) throws IOException, JournalUnavailableException {
    ByteBuffer front = file.fieldsAt(0, Format.RECORDS);
    Identity first = Identity.read(front);
    int size = first == null ? file.length() : first.size();
    ByteBuffer back = file.fieldsAt(size - Format.REPEATED, Format.REPEATED);
    Identity second = Identity.read(back);
    Identity identity = first == null ? second : first;
    if (identity != null && identity.version() > Format.VERSION) {
      throw new JournalUnavailableException(
          path,
          "it has format version "
              + identity.version()
              + " and this release reads up to version "
              + Format.VERSION,
          "It was left as it is. Start the newer Millrace that wrote it, or move the file away");
    }

    long salt = identity == null ? saltOfFirstRecord(file) : identity.salt();
    long released =
        Math.max(Mark.read(front, Format.RELEASED, salt), Mark.read(back, Format.RELEASED, salt));
    List<String> damage = new ArrayList<>();
    if (file.length() != size) {
      damage.add("it is " + file.length() + " bytes long instead of " + size);
    } else if (first == null || !first.equals(second)) {
      damage.add(identity == null ? "its header is lost" : "one copy of its header is lost");
    }
    if (released == Mark.UNKNOWN) {
      damage.add("it no longer says which lines were written, so some may appear twice");
    }
    long written = front.getLong(Format.WRITTEN);
    if (written < released) {
      damage.add("it no longer says where its lines end");
    }
    return new Header(salt, released, written, damage);
  }

  /** Every lap starts with a record, so this is the one place that never holds logged bytes. */
  private static long saltOfFirstRecord(FileWindow file) throws IOException {
    long implied =
        RecordHeader.read(file.fieldsAt(Format.RECORDS, RecordHeader.BYTES))
            .impliedSalt(Format.RECORDS);
    // Zeros imply a salt of zero, which anyone could imitate. An odd salt is a complemented one.
    return implied == 0 ? Identity.fresh(0).salt() : (implied & 1) == 0 ? implied : ~implied;
  }
}
