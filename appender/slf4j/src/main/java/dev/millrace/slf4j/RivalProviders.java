package dev.millrace.slf4j;

import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.spi.SLF4JServiceProvider;

/**
 * Says how to remove other SLF4J providers, since class path order alone decides which one wins.
 */
final class RivalProviders {
  /** Set by the first thread to construct the provider. */
  private static final AtomicBoolean checked = new AtomicBoolean();

  private RivalProviders() {}

  static void reportOnce() {
    if (checked.getAndSet(true) || !System.getProperty("slf4j.provider", "").isEmpty()) {
      return;
    }
    ClassLoader loader = LoggerFactory.class.getClassLoader();
    List<Class<?>> rivals = find(loader);
    if (!rivals.isEmpty()) {
      System.err.println(message(rivals, loader));
    }
  }

  private static List<Class<?>> find(ClassLoader loader) {
    List<Class<?>> rivals = new ArrayList<>();
    Iterator<ServiceLoader.Provider<SLF4JServiceProvider>> providers =
        ServiceLoader.load(SLF4JServiceProvider.class, loader).stream().iterator();
    try {
      while (providers.hasNext()) {
        Class<?> type = providers.next().type();
        if (type != MillraceServiceProvider.class) {
          rivals.add(type);
        }
      }
    } catch (ServiceConfigurationError | LinkageError brokenProvider) {
      // SLF4J meets the same entry, and reports it.
    }
    return rivals;
  }

  private static String message(List<Class<?>> rivals, ClassLoader loader) {
    boolean springBoot =
        loader.getResource("org/springframework/boot/SpringApplication.class") != null;
    StringBuilder text =
        new StringBuilder("Millrace: another SLF4J provider is on the class path,")
            .append(" and SLF4J uses whichever comes first.");
    for (Class<?> rival : rivals) {
      String artifact = artifactOf(rival.getName(), springBoot);
      text.append(artifact != null ? exclusion(artifact) : removal(rival));
    }
    return text.toString();
  }

  /** The {@code group:artifact} that brings a well-known provider. */
  static @Nullable String artifactOf(String providerClass, boolean springBoot) {
    return switch (providerClass) {
      case "ch.qos.logback.classic.spi.LogbackServiceProvider" ->
          springBoot
              ? "org.springframework.boot:spring-boot-starter-logging"
              : "ch.qos.logback:logback-classic";
      case "org.apache.logging.slf4j.SLF4JServiceProvider" ->
          "org.apache.logging.log4j:log4j-slf4j2-impl";
      case "org.slf4j.simple.SimpleServiceProvider" -> "org.slf4j:slf4j-simple";
      case "org.slf4j.reload4j.Reload4jServiceProvider" -> "org.slf4j:slf4j-reload4j";
      case "org.slf4j.jul.JULServiceProvider" -> "org.slf4j:slf4j-jdk14";
      case "org.slf4j.nop.NOPServiceProvider" -> "org.slf4j:slf4j-nop";
      default -> null;
    };
  }

  private static String exclusion(String artifact) {
    int colon = artifact.indexOf(':');
    return String.format(
        "%n  Remove %1$s:%2$s, or exclude it from the dependency that brings it."
            + "%n    Maven:  <exclusion><groupId>%1$s</groupId><artifactId>%2$s</artifactId></exclusion>"
            + "%n    Gradle: exclude(group: \"%1$s\", module: \"%2$s\")",
        artifact.substring(0, colon), artifact.substring(colon + 1));
  }

  private static String removal(Class<?> rival) {
    CodeSource source = rival.getProtectionDomain().getCodeSource();
    return String.format(
        "%n  Remove %s, which holds %s.",
        source != null ? source.getLocation() : "the jar", rival.getName());
  }
}
