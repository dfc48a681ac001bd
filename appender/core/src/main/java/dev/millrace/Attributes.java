package dev.millrace;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.Node;

/** Takes an element's attributes as text, so that Millrace, not Log4j, judges names and values. */
final class Attributes {
  private Attributes() {}

  static Map<String, String> take(Node node, Configuration configuration) {
    Map<String, String> taken = new LinkedHashMap<>();
    for (Map.Entry<String, String> attribute : node.getAttributes().entrySet()) {
      String value = configuration.getConfigurationStrSubstitutor().replace(attribute.getValue());
      taken.put(attribute.getKey(), value);
    }
    node.getAttributes().clear();
    return taken;
  }
}
