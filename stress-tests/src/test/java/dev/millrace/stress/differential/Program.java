package dev.millrace.stress.differential;

import java.io.Serializable;
import java.nio.file.Path;

/** The application's part in a scene. It is serialized, so that each side runs its own copy. */
interface Program extends Serializable {
  /** {@code out} is the folder whose files are compared. */
  void run(Path out) throws Exception;
}
