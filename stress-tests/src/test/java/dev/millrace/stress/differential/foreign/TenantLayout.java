package dev.millrace.stress.differential.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.logging.log4j.core.Layout;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.config.Node;
import org.apache.logging.log4j.core.config.plugins.Plugin;
import org.apache.logging.log4j.core.config.plugins.PluginFactory;
import org.apache.logging.log4j.core.layout.AbstractStringLayout;

/** The tenant and the message. */
@Plugin(name = "TenantLayout", category = Node.CATEGORY, elementType = Layout.ELEMENT_TYPE)
public final class TenantLayout extends AbstractStringLayout {
  private TenantLayout() {
    super(UTF_8);
  }

  @PluginFactory
  public static TenantLayout create() {
    return new TenantLayout();
  }

  @Override
  public String toSerializable(LogEvent event) {
    return Tenant.CURRENT.get() + " " + event.getMessage().getFormattedMessage() + "\n";
  }
}
