package dev.millrace.journal;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * A mapped file with nothing pending, which is how every run starts. A file with anything left to
 * tell is renamed for {@link Backlog}, so new lines never share a file with recovered ones.
 */
record EmptyJournal(ByteBuffer mapping, long salt, long position) {

  static EmptyJournal prepare(JournalFiles files, int size)
      throws IOException, JournalUnavailableException {
    Path path = files.journal();
    if (Files.exists(path)) {
      boolean spent;
      try (JournalReader old = JournalReader.open(path, false)) {
        spent = old.next() == null && old.damage().isEmpty();
        if (spent && Files.size(path) == size) {
          return new EmptyJournal(map(path, size), old.salt(), old.position());
        }
      }
      if (spent) {
        Files.delete(path);
      } else {
        Files.move(path, files.nextWaiting());
      }
    }
    Identity identity = Identity.fresh(size);
    create(files, identity);
    return new EmptyJournal(map(path, size), identity.salt(), Format.FIRST_POSITION);
  }

  /** The file gets its name only when whole, so neither a kill nor a full disk leaves half. */
  private static void create(JournalFiles files, Identity identity) throws IOException {
    Path path = files.unfinished();
    Files.deleteIfExists(path);
    try {
      Files.createFile(path, JournalFiles.ownerOnly(path));
      try (OutputStream out = Files.newOutputStream(path)) {
        byte[] header = new byte[Format.RECORDS];
        ByteBuffer fields = ByteBuffer.wrap(header).order(Format.ORDER).put(identity.toBytes());
        Mark.write(fields, Format.RELEASED, Format.FIRST_POSITION, identity.salt());
        fields.putLong(Format.WRITTEN, Format.FIRST_POSITION);
        out.write(header);
        // Real writes: in a sparse file, a full disk would surface as a fault in a log call.
        byte[] zeros = new byte[256 * 1024];
        int between = identity.size() - header.length - Format.REPEATED;
        for (int left = between; left > 0; left -= zeros.length) {
          out.write(zeros, 0, Math.min(left, zeros.length));
        }
        out.write(header, 0, Format.REPEATED);
      }
      Files.move(path, files.journal(), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(path);
    }
  }

  private static ByteBuffer map(Path path, int size) throws IOException {
    try (FileChannel channel = FileChannel.open(path, READ, WRITE)) {
      return channel.map(FileChannel.MapMode.READ_WRITE, 0, size).order(Format.ORDER);
    }
  }
}
