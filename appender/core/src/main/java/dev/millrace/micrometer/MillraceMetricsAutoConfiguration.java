package dev.millrace.micrometer;

import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;

/** Offers the binder to Spring Boot, which binds it to each registry and closes it at the end. */
@AutoConfiguration
@ConditionalOnClass(name = "io.micrometer.core.instrument.binder.MeterBinder")
public final class MillraceMetricsAutoConfiguration {
  MillraceMetricsAutoConfiguration() {}

  @Bean
  @ConditionalOnMissingBean
  MillraceMetrics millraceMetrics() {
    return new MillraceMetrics();
  }
}
