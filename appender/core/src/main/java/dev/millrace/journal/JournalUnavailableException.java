package dev.millrace.journal;

import java.nio.file.Path;

/** The journal cannot be used. The message names the file, the cause and the mend. */
public final class JournalUnavailableException extends Exception {
  private static final long serialVersionUID = 1;

  JournalUnavailableException(Path file, String cause, String mend) {
    super("The journal " + file + " is unavailable: " + cause + ". " + mend + ".");
  }
}
