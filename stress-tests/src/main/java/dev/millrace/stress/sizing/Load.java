package dev.millrace.stress.sizing;

import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Option;

/** The traffic that a trial replays. The command and the trial's JVM both read these options. */
final class Load {
  @Option(names = "--rate", description = "Lines a second between bursts.")
  int rate = 10_000;

  @Option(names = "--burst", description = "Lines in a burst, logged as fast as possible.")
  int burst = 10_000;

  @Option(names = "--every", description = "Milliseconds from one burst to the next.")
  int every = 500;

  @Option(
      names = "--pause",
      description =
          "Milliseconds for which the writer stands still as each burst begins, as on a busy disk.")
  int pause = 0;

  @Option(names = "--seconds", description = "The length of each trial.")
  double seconds = 2;

  @Option(names = "--threads", description = "Threads that share the lines.")
  int threads = 1;

  @Option(names = "--length", description = "Characters in a message.")
  int length = 80;

  @Option(names = "--logger", description = "The logger that is called, at INFO.")
  String logger = "com.example.Service";

  /** Throws with a message for the user if these options describe no traffic. */
  void check() {
    if (rate < 0 || burst < 0 || (rate == 0 && burst == 0)) {
      throw new IllegalArgumentException("--rate or --burst must be above 0, and neither below.");
    }
    if (every < 1 || threads < 1 || length < 1 || !(seconds > 0)) {
      throw new IllegalArgumentException(
          "--every, --threads, --length and --seconds must be above 0.");
    }
    if (pause < 0 || pause >= every) {
      throw new IllegalArgumentException("--pause must be at least 0, and less than --every.");
    }
  }

  long millis() {
    return (long) Math.ceil(seconds * 1000);
  }

  /** The lines that all threads together should have logged by the end of this millisecond. */
  long dueBy(long millisecond) {
    return rate * (millisecond + 1) / 1000 + burst * (millisecond / every + 1);
  }

  List<String> asArguments() {
    return List.of(
        "--rate=" + rate,
        "--burst=" + burst,
        "--every=" + every,
        "--pause=" + pause,
        "--seconds=" + seconds,
        "--threads=" + threads,
        "--length=" + length,
        "--logger=" + logger);
  }

  @Override
  public String toString() {
    return String.format(
            Locale.ROOT, "%,d lines a second, bursts of %,d every %,d ms", rate, burst, every)
        + (pause == 0 ? "" : ", writer paused for " + pause + " ms each time");
  }
}
