package dev.millrace.stress.differential.foreign;

import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.config.plugins.Plugin;
import org.apache.logging.log4j.core.pattern.ConverterKeys;
import org.apache.logging.log4j.core.pattern.LogEventPatternConverter;
import org.apache.logging.log4j.core.pattern.PatternConverter;

/** {@code %tenant}. */
@Plugin(name = "TenantConverter", category = PatternConverter.CATEGORY)
@ConverterKeys("tenant")
public final class TenantConverter extends LogEventPatternConverter {
  private TenantConverter() {
    super("tenant", "tenant");
  }

  public static TenantConverter newInstance(String[] options) {
    return new TenantConverter();
  }

  @Override
  public void format(LogEvent event, StringBuilder line) {
    line.append(Tenant.CURRENT.get());
  }
}
