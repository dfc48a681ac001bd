package dev.millrace.stress.differential.foreign;

import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.config.plugins.Plugin;
import org.apache.logging.log4j.core.lookup.AbstractLookup;
import org.apache.logging.log4j.core.lookup.StrLookup;

/** The lookup {@code tenant:}. */
@Plugin(name = "tenant", category = StrLookup.CATEGORY)
public final class TenantLookup extends AbstractLookup {
  @Override
  public String lookup(LogEvent event, String key) {
    return Tenant.CURRENT.get();
  }
}
