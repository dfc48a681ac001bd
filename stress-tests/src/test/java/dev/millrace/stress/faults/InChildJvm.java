package dev.millrace.stress.faults;

import static dev.millrace.stress.faults.Threads.PATIENCE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Runs the body of each parameterized test in a child JVM that has the logging stack of its first
 * argument, a {@link Setup}. Tests share a child until one of them fails in it.
 */
final class InChildJvm implements InvocationInterceptor {
  private static final class Child implements AutoCloseable {
    private final Path folder;
    private final Process process;

    Child(Setup setup) {
      try {
        folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "faults");
        process = Scenario.jvm(setup, folder).stderr(folder.resolve("stderr")).start();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /** Returns the failure, or null. */
    String run(String call) throws Exception {
      long earlierErrors = Files.size(folder.resolve("stderr"));
      process.outputWriter(UTF_8).append(call).append('\n').flush();
      BufferedReader answers = process.inputReader(UTF_8);
      FutureTask<String> answer = new FutureTask<>(answers::readLine);
      new Thread(answer).start();
      String first = answer.get(4 * PATIENCE.toSeconds(), TimeUnit.SECONDS);
      if (Scenario.PASSED.equals(first)) {
        return null;
      }
      process.outputWriter(UTF_8).close();
      String rest = answers.lines().collect(Collectors.joining("\n"));
      byte[] errors = Files.readAllBytes(folder.resolve("stderr"));
      return first
          + "\n"
          + rest
          + "\nStderr:\n"
          + new String(errors, (int) earlierErrors, errors.length - (int) earlierErrors, UTF_8);
    }

    @Override
    public void close() throws IOException {
      process.destroyForcibly().onExit().join();
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Collections.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Exception {
    invocation.skip();
    Setup setup = (Setup) call.getArguments().get(0);
    List<String> words =
        new ArrayList<>(List.of(call.getTargetClass().getName(), call.getExecutable().getName()));
    call.getArguments().forEach(argument -> words.add(argument.toString()));
    ExtensionContext.Store children =
        context.getRoot().getStore(ExtensionContext.Namespace.create(InChildJvm.class));
    Child child =
        children.getOrComputeIfAbsent(setup.flavour, unused -> new Child(setup), Child.class);
    try {
      String failure = child.run(String.join("\t", words));
      if (failure != null) {
        throw new AssertionError(setup + ": " + failure);
      }
    } catch (Exception | AssertionError failure) {
      children.remove(setup.flavour);
      child.close();
      throw failure;
    }
  }
}
