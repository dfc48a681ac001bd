package dev.millrace.write;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import org.apache.logging.log4j.core.appender.FileManager;
import org.apache.logging.log4j.core.appender.OutputStreamManager;
import org.apache.logging.log4j.core.appender.RandomAccessFileManager;
import org.jspecify.annotations.Nullable;

/** Looks at the file behind a manager, to learn how much of an interrupted write got there. */
final class LogFile {
  private LogFile() {}

  static @Nullable File of(OutputStreamManager manager) {
    if (manager instanceof FileManager file) {
      return file.getFileName() == null ? null : new File(file.getFileName());
    }
    return manager instanceof RandomAccessFileManager file ? new File(file.getFileName()) : null;
  }

  static long length(OutputStreamManager manager) {
    File file = of(manager);
    return file == null ? 0 : file.length();
  }

  /** A stream that cannot be read back may end in the middle of a line too. */
  static boolean mayEndInMidLine(OutputStreamManager manager) {
    File file = of(manager);
    if (file == null) {
      return true;
    }
    if (file.length() == 0) {
      return false;
    }
    try (RandomAccessFile in = new RandomAccessFile(file, "r")) {
      in.seek(in.length() - 1);
      return in.read() != '\n';
    } catch (IOException unreadable) {
      return true;
    }
  }
}
