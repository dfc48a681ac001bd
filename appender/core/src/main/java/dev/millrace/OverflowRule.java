package dev.millrace;

import dev.millrace.log4j.RawElement;
import java.util.Map;
import org.apache.logging.log4j.core.Core;
import org.apache.logging.log4j.core.config.plugins.Plugin;
import org.apache.logging.log4j.core.config.plugins.PluginFactory;

/** The {@code <OverflowRule>} element. Its ring reads the attributes, against its own defaults. */
@Plugin(name = "OverflowRule", category = Core.CATEGORY_NAME, printObject = true)
public final class OverflowRule {
  final Map<String, String> attributes;

  OverflowRule(Map<String, String> attributes) {
    this.attributes = attributes;
  }

  /** Called by Log4j. */
  @PluginFactory
  public static OverflowRule create(@RawElement Map<String, String> attributes) {
    return new OverflowRule(attributes);
  }

  @Override
  public String toString() {
    return attributes.toString();
  }
}
