package dev.millrace.config;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where settings come from besides the XML, highest first.
 *
 * @param systemProperties the JVM's system properties
 * @param environment the process's environment variables
 * @param application Spring's environment and Log4j's property files, asked by name in camel and in
 *     kebab form; answers null for a name it does not hold
 * @param applicationNames the names that {@code application} holds, as far as they can be listed
 */
public record Sources(
    Map<String, String> systemProperties,
    Map<String, String> environment,
    Function<String, @Nullable String> application,
    Collection<String> applicationNames) {

  /** Takes the Millrace properties and variables of this process as they are now. */
  public static Sources ofProcess(
      Function<String, @Nullable String> application, Collection<String> applicationNames) {
    return new Sources(
        ours(System.getProperties()), ours(System.getenv()), application, applicationNames);
  }

  /** Leaves the rest behind, so that printing this record cannot reveal a secret. */
  private static Map<String, String> ours(Map<?, ?> all) {
    Map<String, String> ours = new HashMap<>();
    for (Map.Entry<?, ?> entry : all.entrySet()) {
      if (entry.getKey() instanceof String name && Names.isOurs(name)) {
        ours.put(name, String.valueOf(entry.getValue()));
      }
    }
    return Map.copyOf(ours);
  }
}
