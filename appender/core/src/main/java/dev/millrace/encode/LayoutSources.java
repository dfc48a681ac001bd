package dev.millrace.encode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.logging.log4j.core.Layout;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.Node;
import org.jspecify.annotations.Nullable;

/**
 * The attributes and children that JSON layouts were built from. The layout has no getters for
 * them, and Log4j takes them off the node as it builds, so they are copied before that.
 */
public final class LayoutSources {
  record Source(Node node, Map<String, String> attributes, List<Node> children) {}

  private static final String COMPONENT = LayoutSources.class.getName();

  private final List<Source> sources = new ArrayList<>();

  private LayoutSources() {}

  /** Call before the nodes are built. */
  public static void keep(Configuration configuration, Node root) {
    LayoutSources kept = new LayoutSources();
    kept.collect(root);
    configuration.addComponent(COMPONENT, kept);
  }

  private void collect(Node node) {
    if (node.getType() != null
        && node.getType().getPluginClass().getName().equals(LineEncoder.JSON_LAYOUT)) {
      sources.add(
          new Source(node, new HashMap<>(node.getAttributes()), List.copyOf(node.getChildren())));
    }
    for (Node child : node.getChildren()) {
      collect(child);
    }
  }

  static @Nullable Source of(Layout<?> layout, Configuration configuration) {
    LayoutSources kept = configuration.getComponent(COMPONENT);
    for (Source source : kept == null ? List.<Source>of() : kept.sources) {
      if (source.node().<Object>getObject() == layout) {
        return source;
      }
    }
    return null;
  }
}
