package dev.millrace.stress.differential.foreign;

import java.util.Map;
import org.apache.logging.log4j.core.util.ContextDataProvider;

/** Adds the tenant to each event's context data. */
public final class TenantProvider implements ContextDataProvider {
  @Override
  public Map<String, String> supplyContextData() {
    return Map.of("tenant", Tenant.CURRENT.get());
  }
}
