package dev.millrace.journal;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Set;

/**
 * Sole use of one ring's files.
 *
 * <p>Closing any descriptor of a file drops the process's POSIX lock on it. So the lock is on a
 * file of its own, which nothing reads or renames, and a second user in this JVM is turned away
 * before it opens that file. The claim is a system property because a static field would not be
 * seen by a copy of Millrace in another class loader.
 */
final class JournalLock implements Closeable {
  private final String claim;
  private final FileChannel channel;

  private JournalLock(String claim, FileChannel channel) {
    this.claim = claim;
    this.channel = channel;
  }

  static JournalLock acquire(JournalFiles files) throws IOException, JournalUnavailableException {
    Path path = files.folder().toRealPath().resolve(files.lock().getFileName());
    String claim = "dev.millrace.journal.held:" + path;
    if (System.getProperties().putIfAbsent(claim, "true") != null) {
      throw new JournalUnavailableException(
          files.journal(),
          "another ring in this JVM holds it",
          "Give each ring its own name or its own journal folder");
    }
    FileChannel channel = null;
    try {
      channel = FileChannel.open(path, Set.of(CREATE, WRITE), JournalFiles.ownerOnly(path));
      if (channel.tryLock() == null) {
        throw new JournalUnavailableException(
            files.journal(),
            "another process holds it",
            "Stop that process, or give each process its own journal folder");
      }
      return new JournalLock(claim, channel);
    } catch (IOException | JournalUnavailableException | RuntimeException e) {
      try {
        if (channel != null) {
          channel.close();
        }
      } finally {
        System.clearProperty(claim);
      }
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      System.clearProperty(claim);
    }
  }
}
