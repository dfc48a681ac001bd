package dev.millrace.stress.differential.foreign;

import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.config.Node;
import org.apache.logging.log4j.core.config.plugins.Plugin;
import org.apache.logging.log4j.core.config.plugins.PluginFactory;
import org.apache.logging.log4j.core.filter.AbstractFilter;

/** Passes the events of one tenant. */
@Plugin(name = "TenantFilter", category = Node.CATEGORY, elementType = Filter.ELEMENT_TYPE)
public final class TenantFilter extends AbstractFilter {
  @PluginFactory
  public static TenantFilter create() {
    return new TenantFilter();
  }

  @Override
  public Result filter(LogEvent event) {
    return Tenant.CURRENT.get().equals("acme") ? Result.NEUTRAL : Result.DENY;
  }
}
