package dev.millrace.slf4j.dropin;

import dev.millrace.MillraceAppender;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.appender.AsyncAppender;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.Node;
import org.jspecify.annotations.Nullable;

/**
 * Which appenders pass events on to which. Rewrite and Failover do not say once they are built, so
 * it is read from their elements.
 */
final class References {
  private static final String COMPONENT = References.class.getName();

  private final Configuration configuration;
  private final Map<String, Set<String>> onward = new HashMap<>();

  /** The appenders that are a queue, or make one for a route. */
  private final Set<String> queues = new HashSet<>();

  private References(Configuration configuration) {
    this.configuration = configuration;
  }

  /** Call before the nodes are built. */
  static void keep(Configuration configuration, Node root) {
    References references = new References(configuration);
    references.collect(root, null);
    configuration.addComponent(COMPONENT, references);
  }

  /** Whether events given to this appender may end up in a ring or in one of Log4j's queues. */
  static boolean leadToAQueue(Configuration configuration, String appender) {
    References references = configuration.getComponent(COMPONENT);
    return references != null && references.leadToAQueue(appender, new HashSet<>());
  }

  private boolean leadToAQueue(String appender, Set<String> seen) {
    return seen.add(appender)
        && (queues.contains(appender)
            || onward.getOrDefault(appender, Set.of()).stream()
                .anyMatch(next -> leadToAQueue(next, seen)));
  }

  private void collect(Node node, @Nullable String within) {
    boolean isAppender =
        node.getType() != null && Appender.class.isAssignableFrom(node.getType().getPluginClass());
    String appender = within == null && isAppender ? attribute(node, "name") : within;
    if (appender != null) {
      if (isAppender && isQueue(node.getType().getPluginClass())) {
        queues.add(appender);
      }
      for (String key : List.of("ref", "primary")) {
        String next = attribute(node, key);
        if (next != null) {
          onward.computeIfAbsent(appender, unused -> new HashSet<>()).add(next);
        }
      }
    }
    node.getChildren().forEach(child -> collect(child, appender));
  }

  private static boolean isQueue(Class<?> plugin) {
    return plugin == AsyncAppender.class || plugin == MillraceAppender.class;
  }

  private @Nullable String attribute(Node node, String name) {
    Map<String, String> attributes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    attributes.putAll(node.getAttributes());
    return configuration.getConfigurationStrSubstitutor().replace(attributes.get(name));
  }
}
