package dev.millrace.engine;

import dev.millrace.config.Settings;
import dev.millrace.config.SettingsResolver;
import dev.millrace.config.Sources;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.logging.log4j.util.PropertiesUtil;

/** Reads settings from this process. Spring Boot adds its environment to Log4j's properties. */
public final class ProcessSources {
  private ProcessSources() {}

  public static Settings resolve(String ring, Map<String, String> attributes) {
    return SettingsResolver.resolve(ring, attributes, sources(), Mistakes::report);
  }

  public static void checkNames(Set<String> rings) {
    SettingsResolver.checkNames(rings, sources(), Mistakes::report);
  }

  private static Sources sources() {
    return Sources.ofProcess(PropertiesUtil.getProperties()::getStringProperty, List.of());
  }
}
