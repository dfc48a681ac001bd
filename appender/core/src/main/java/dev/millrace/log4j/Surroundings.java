package dev.millrace.log4j;

import java.util.List;
import java.util.ServiceLoader;
import org.apache.logging.log4j.core.impl.ContextDataInjectorFactory;
import org.apache.logging.log4j.core.impl.ThreadContextDataInjector;
import org.apache.logging.log4j.core.impl.ThreadContextDataProvider;
import org.apache.logging.log4j.core.util.ContextDataProvider;
import org.jspecify.annotations.Nullable;

/** Code elsewhere in the JVM that expects each call to pass through Log4j's own logger. */
final class Surroundings {
  /** Agents that export logs or add trace ids by instrumenting it. */
  private static final List<String> AGENTS =
      List.of(
          "io/opentelemetry/javaagent/OpenTelemetryAgent",
          "datadog/trace/bootstrap/AgentBootstrap",
          "co/elastic/apm/agent/premain/AgentMain",
          "com/newrelic/bootstrap/BootstrapAgent");

  static final @Nullable String AGENT = findAgent();

  private Surroundings() {}

  private static @Nullable String findAgent() {
    for (String agent : AGENTS) {
      if (ClassLoader.getSystemResource(agent + ".class") != null) {
        return agent.replace('/', '.');
      }
    }
    return null;
  }

  /** Looked into only once a layout shows the context map. */
  static final class Context {
    /** Whether an event's context data is the thread's own map and nothing more. */
    static final boolean IS_THREAD_MAP_ONLY = isThreadMapOnly();

    private Context() {}

    private static boolean isThreadMapOnly() {
      return ContextDataInjectorFactory.createInjector()
              instanceof ThreadContextDataInjector.ForDefaultThreadContextMap
          && ThreadContextDataInjector.contextDataProviders.isEmpty()
          && ServiceLoader.load(
                  ContextDataProvider.class, ContextDataProvider.class.getClassLoader())
              .stream()
              .allMatch(provider -> provider.type() == ThreadContextDataProvider.class);
    }
  }
}
