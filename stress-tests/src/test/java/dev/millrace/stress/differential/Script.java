package dev.millrace.stress.differential;

import java.nio.file.Path;
import java.util.List;

/** The same calls, once under each logger prefix. */
record Script(List<String> loggerPrefixes, List<Call> calls) implements Program {
  @Override
  public void run(Path out) {
    for (String prefix : loggerPrefixes) {
      SetClock.reset();
      calls.forEach(call -> call.make(prefix));
    }
  }
}
