package dev.millrace.write;

import org.apache.logging.log4j.core.Layout;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.layout.PatternLayout;
import org.jspecify.annotations.Nullable;

/** The layout of a line for which the configuration gives none. */
public final class FallbackLayout {
  private FallbackLayout() {}

  @SuppressWarnings("deprecation") // The builder's setters differ between Log4j's versions.
  public static Layout<?> create(@Nullable Configuration configuration) {
    return PatternLayout.createLayout(
        PatternLayout.SIMPLE_CONVERSION_PATTERN,
        null,
        configuration,
        null,
        null,
        true,
        false,
        null,
        null);
  }
}
