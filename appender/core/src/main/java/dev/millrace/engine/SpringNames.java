package dev.millrace.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.impl.Log4jContextFactory;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.PropertySource;

/** The names in Spring's environment, which Log4j's properties answer to but cannot list. */
final class SpringNames {
  /** Where Spring Boot leaves its environment in the logger context. */
  private static final String ENVIRONMENT =
      "org.springframework.boot.logging.log4j2.Log4J2LoggingSystem.environment";

  private SpringNames() {}

  static List<String> list() {
    List<String> names = new ArrayList<>();
    if (LogManager.getFactory() instanceof Log4jContextFactory factory) {
      for (LoggerContext context : factory.getSelector().getLoggerContexts()) {
        Object environment = context.getObject(ENVIRONMENT);
        // Spring's classes are touched only past this point.
        if (environment != null) {
          addNames(environment, names);
        }
      }
    }
    return names;
  }

  private static void addNames(Object environment, List<String> names) {
    try {
      for (PropertySource<?> source :
          ((ConfigurableEnvironment) environment).getPropertySources()) {
        if (source instanceof EnumerablePropertySource<?> listed) {
          Collections.addAll(names, listed.getPropertyNames());
        }
      }
    } catch (NoClassDefFoundError | ClassCastException inAnotherClassLoader) {
      // The usual spellings are still asked for by name.
    }
  }
}
