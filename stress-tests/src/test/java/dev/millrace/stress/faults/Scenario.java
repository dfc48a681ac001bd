package dev.millrace.stress.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.millrace.stress.ChildJvm;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;

/** The main class of a child JVM. It runs methods of the test classes. */
public final class Scenario {
  static final String PASSED = "passed";

  private Scenario() {}

  /** A child with a 64 MB heap that works in the folder, where {@link Config} writes. */
  static ChildJvm jvm(Setup setup, Path folder) {
    URL assertJ = Assertions.class.getProtectionDomain().getCodeSource().getLocation();
    return ChildJvm.of(setup.flavour, Scenario.class)
        .jars(Path.of(URI.create(assertJ.toString())))
        .options("-Xmx64m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")
        // Or the heap in use after a collection would count dead objects.
        .options("-XX:MarkSweepDeadRatio=0")
        .property("log4j2.configurationFile", Config.FILE)
        .workingDirectory(folder);
  }

  /** A child that calls one method, with the setup and then any strings, and returns from main. */
  static ChildJvm of(Class<?> type, String method, Setup setup, Path folder) {
    return jvm(setup, folder).args(type.getName(), method, setup);
  }

  /** With no arguments, it reads one call a line from standard input, and answers each. */
  public static void main(String[] args) throws Throwable {
    if (args.length > 0) {
      call(args);
      return;
    }
    PrintStream answers = System.out;
    BufferedReader calls = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = calls.readLine(); line != null; line = calls.readLine()) {
      try {
        call(line.split("\t", -1));
        answers.println(PASSED);
      } catch (Throwable failure) {
        failure.printStackTrace(answers);
        Thread.getAllStackTraces()
            .forEach(
                (thread, stack) ->
                    answers.println(thread + " " + Stream.of(stack).limit(12).toList()));
        Runtime.getRuntime().halt(1);
      }
    }
  }

  private static void call(String[] words) throws Throwable {
    Class<?> type = Class.forName(words[0]);
    Method method =
        Stream.of(type.getDeclaredMethods())
            .filter(each -> each.getName().equals(words[1]))
            .findFirst()
            .orElseThrow();
    Object[] arguments = Arrays.copyOfRange(words, 2, words.length, Object[].class);
    arguments[0] = Setup.valueOf(words[2]);
    try {
      method.invoke(type.getDeclaredConstructor().newInstance(), arguments);
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }
}
