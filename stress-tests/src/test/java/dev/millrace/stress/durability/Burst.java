package dev.millrace.stress.durability;

import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs so many numbered lines. Then it halts if told to, or says "logged" and waits for a kill. */
public final class Burst {
  private Burst() {}

  public static void main(String[] args) throws IOException {
    Logger log = LoggerFactory.getLogger("burst");
    for (int number = 0; number < Integer.parseInt(args[0]); number++) {
      log.info("line {}", number);
    }
    if (args.length == 1) {
      System.out.println("logged");
      System.in.readAllBytes();
    }
    Runtime.getRuntime().halt(0);
  }
}
