package dev.millrace.log4j;

import java.util.function.Consumer;
import org.apache.logging.log4j.core.config.AbstractConfiguration;
import org.apache.logging.log4j.core.config.Node;
import org.apache.logging.log4j.core.config.arbiters.Arbiter;
import org.apache.logging.log4j.core.config.plugins.PluginFactory;
import org.apache.logging.log4j.core.config.plugins.PluginNode;
import org.apache.logging.log4j.core.config.plugins.processor.PluginEntry;
import org.apache.logging.log4j.core.config.plugins.util.PluginType;

/**
 * Runs code between the parsing of a configuration, in any format, and the building of its
 * elements. Log4j does both in one call, and asks only its arbiters in between; so this is one.
 */
public final class BuildHook implements Arbiter {
  private static final class HookNode extends Node {
    final Consumer<Node> action;

    HookNode(Node root, Consumer<Node> action) {
      super(
          root,
          "MillraceBuildHook",
          pluginType(BuildHook.class, "MillraceBuildHook", ELEMENT_TYPE));
      this.action = action;
    }
  }

  private BuildHook() {}

  /** {@code action} is given the root element. It must not change that element's own children. */
  static void install(AbstractConfiguration configuration, Consumer<Node> action) {
    Node root = configuration.getRootNode();
    root.getChildren().add(0, new HookNode(root, action));
  }

  /** A plugin's type without Log4j's descriptor file, which a shaded jar may have lost. */
  public static PluginType<?> pluginType(Class<?> plugin, String name, String elementType) {
    PluginEntry entry = new PluginEntry();
    entry.setName(name);
    entry.setKey(name);
    entry.setClassName(plugin.getName());
    entry.setCategory(Node.CATEGORY);
    return new PluginType<>(entry, plugin, elementType);
  }

  /** Called by Log4j. */
  @PluginFactory
  public static BuildHook create(@PluginNode Node node) {
    ((HookNode) node).action.accept(node.getParent());
    return new BuildHook();
  }

  @Override
  public boolean isCondition() {
    return false;
  }
}
