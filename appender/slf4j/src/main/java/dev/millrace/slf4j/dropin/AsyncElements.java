package dev.millrace.slf4j.dropin;

import dev.millrace.MillraceAppender;
import dev.millrace.OverflowRule;
import dev.millrace.log4j.BuildHook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.async.BlockingQueueFactory;
import org.apache.logging.log4j.core.config.AbstractConfiguration;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.apache.logging.log4j.core.config.Node;
import org.apache.logging.log4j.core.config.plugins.util.PluginType;

/**
 * Rewrites Log4j's asynchronous elements before they are built: {@code <Async>} becomes a ring, and
 * {@code <AsyncLogger>} and {@code <AsyncRoot>} become plain loggers, whose appenders are queued.
 */
final class AsyncElements {
  private static final String COMPONENT = AsyncElements.class.getName();
  private static final String CORE = "org.apache.logging.log4j.core.";

  private final AbstractConfiguration configuration;
  private final List<Node> formerlyAsync = new ArrayList<>();

  private AsyncElements(AbstractConfiguration configuration) {
    this.configuration = configuration;
  }

  static void takeOver(Configuration configuration, Node root) {
    AsyncElements elements = new AsyncElements((AbstractConfiguration) configuration);
    configuration.addComponent(COMPONENT, elements);
    root.getChildren().forEach(elements::rewriteChildren);
  }

  /** The loggers that were built from asynchronous elements. */
  static List<LoggerConfig> formerAsyncLoggers(Configuration configuration) {
    AsyncElements elements = configuration.getComponent(COMPONENT);
    List<LoggerConfig> loggers = new ArrayList<>();
    for (Node node : elements == null ? List.<Node>of() : elements.formerlyAsync) {
      if (node.getObject() instanceof LoggerConfig logger) {
        loggers.add(logger);
      }
    }
    return loggers;
  }

  private void rewriteChildren(Node parent) {
    // Deferred elements, such as a route's appender, are built later and on their own.
    if (parent.getType() == null || !parent.getType().isDeferChildren() || isArbiter(parent)) {
      parent.getChildren().replaceAll(this::rewrite);
      parent.getChildren().forEach(this::rewriteChildren);
    }
  }

  private static boolean isArbiter(Node node) {
    return node.getType().getElementName().equals("Arbiter");
  }

  private Node rewrite(Node node) {
    return switch (node.getType() == null ? "" : node.getType().getPluginClass().getName()) {
      case CORE + "async.AsyncLoggerConfig" -> asPlainLogger(node, "Logger");
      case CORE + "async.AsyncLoggerConfig$RootLogger" -> asPlainLogger(node, "Root");
      case CORE + "appender.AsyncAppender" -> asRing(node);
      default -> node;
    };
  }

  private Node asPlainLogger(Node async, String element) {
    Node plain = copy(async, element, configuration.getPluginManager().getPluginType(element));
    plain.getAttributes().putAll(async.getAttributes());
    formerlyAsync.add(plain);
    return plain;
  }

  private Node asRing(Node async) {
    Map<String, String> attributes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    attributes.putAll(async.getAttributes());
    // A ring has no second appender for its failures, so such an element keeps Log4j's queue.
    if (attributes.containsKey("errorRef") || attributes.containsKey("error-ref")) {
      return async;
    }
    String blocking =
        configuration.getConfigurationStrSubstitutor().replace(attributes.remove("blocking"));
    boolean blocks = blocking == null || Boolean.parseBoolean(blocking.strip());
    attributes.put("overflow", blocks ? "block" : "drop");
    attributes.remove("shutdownTimeout");
    Node ring =
        copy(
            async,
            "Millrace",
            BuildHook.pluginType(MillraceAppender.class, "Millrace", Appender.ELEMENT_TYPE));
    ring.getChildren()
        .removeIf(
            child ->
                child.getType() != null
                    && child.getType().getElementName().equals(BlockingQueueFactory.ELEMENT_TYPE));
    ring.getAttributes().putAll(attributes);
    if (blocks) {
      for (Map<String, String> rule : AsyncChoices.discardRules()) {
        Node child =
            new Node(
                ring,
                "OverflowRule",
                BuildHook.pluginType(OverflowRule.class, "OverflowRule", "OverflowRule"));
        child.getAttributes().putAll(rule);
        ring.getChildren().add(child);
      }
    }
    return ring;
  }

  private static Node copy(Node original, String element, PluginType<?> type) {
    Node copy = new Node(original.getParent(), element, type);
    for (Node child : original.getChildren()) {
      child.setParent(copy);
      copy.getChildren().add(child);
    }
    return copy;
  }
}
