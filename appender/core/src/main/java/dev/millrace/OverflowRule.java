package dev.millrace;

import java.util.Map;
import org.apache.logging.log4j.core.Core;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.Node;
import org.apache.logging.log4j.core.config.plugins.Plugin;
import org.apache.logging.log4j.core.config.plugins.PluginConfiguration;
import org.apache.logging.log4j.core.config.plugins.PluginFactory;
import org.apache.logging.log4j.core.config.plugins.PluginNode;

/** The {@code <OverflowRule>} element. Its ring reads the attributes, against its own defaults. */
@Plugin(name = "OverflowRule", category = Core.CATEGORY_NAME, printObject = true)
public final class OverflowRule {
  final Map<String, String> attributes;

  OverflowRule(Map<String, String> attributes) {
    this.attributes = attributes;
  }

  /** Called by Log4j. */
  @PluginFactory
  public static OverflowRule create(
      @PluginNode Node node, @PluginConfiguration Configuration configuration) {
    return new OverflowRule(Attributes.take(node, configuration));
  }

  @Override
  public String toString() {
    return attributes.toString();
  }
}
