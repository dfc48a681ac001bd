package dev.millrace.log4j;

import dev.millrace.engine.Mistakes;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.Node;
import org.apache.logging.log4j.core.config.plugins.PluginVisitorStrategy;
import org.apache.logging.log4j.core.config.plugins.visitors.AbstractPluginVisitor;
import org.jspecify.annotations.Nullable;

/**
 * Gives a plugin factory all of its element's attributes as a map of text, so that Millrace, not
 * Log4j, judges names and values. It also names and removes unsupported child elements, and so must
 * be on the first parameter: Log4j gives up on the whole element at a child of unknown type.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
@PluginVisitorStrategy(RawElement.Visitor.class)
public @interface RawElement {
  /** The kinds of child element that the other parameters take. */
  Class<?>[] children() default {};

  /** Called by Log4j. */
  final class Visitor extends AbstractPluginVisitor<RawElement> {
    public Visitor() {
      super(RawElement.class);
    }

    @Override
    public Map<String, String> visit(
        Configuration configuration, Node node, LogEvent event, StringBuilder log) {
      Map<String, String> attributes = new LinkedHashMap<>();
      for (Map.Entry<String, String> attribute : node.getAttributes().entrySet()) {
        attributes.put(attribute.getKey(), substitutor.replace(event, attribute.getValue()));
      }
      node.getAttributes().clear();
      for (Node child : List.copyOf(node.getChildren())) {
        if (!isSupported(child)) {
          node.getChildren().remove(child);
          report(node, attributes.get("name"), child);
        }
      }
      log.append(attributes);
      return attributes;
    }

    private boolean isSupported(Node child) {
      for (Class<?> kind : annotation.children()) {
        if (child.getType() != null && kind.isAssignableFrom(child.getType().getPluginClass())) {
          return true;
        }
      }
      return false;
    }

    private void report(Node parent, @Nullable String name, Node child) {
      StringJoiner supported = new StringJoiner(", ").setEmptyValue("none");
      for (Class<?> kind : annotation.children()) {
        supported.add(kind.getSimpleName());
      }
      Mistakes.report(
          "<%s> is ignored inside <%s%s>. The elements that belong there: %s."
              .formatted(
                  child.getName(),
                  parent.getName(),
                  name == null ? "" : " name=\"" + name + "\"",
                  supported));
    }
  }
}
