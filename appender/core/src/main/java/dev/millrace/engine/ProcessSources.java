package dev.millrace.engine;

import dev.millrace.config.Settings;
import dev.millrace.config.SettingsResolver;
import dev.millrace.config.Sources;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.logging.log4j.status.StatusLogger;
import org.apache.logging.log4j.util.PropertiesUtil;
import org.apache.logging.log4j.util.PropertyFilePropertySource;

/** Reads settings from this process. Spring Boot adds its environment to Log4j's properties. */
public final class ProcessSources {
  /** PropertiesUtil answers by name but lists nothing, so its file is read once more. */
  private static final Collection<String> NAMES_IN_FILE =
      new PropertyFilePropertySource("log4j2.component.properties").getPropertyNames();

  private ProcessSources() {}

  public static Settings resolve(String ring, Map<String, String> attributes) {
    Settings settings = SettingsResolver.resolve(ring, attributes, sources(), Mistakes::report);
    if (StatusLogger.getLogger().isInfoEnabled()) {
      StatusLogger.getLogger().info("Millrace ring \"{}\": {}", ring, settings.describe());
    }
    return settings;
  }

  public static void checkNames(Set<String> rings) {
    SettingsResolver.checkNames(rings, sources(), Mistakes::report);
  }

  private static Sources sources() {
    List<String> names = SpringNames.list();
    names.addAll(NAMES_IN_FILE);
    return Sources.ofProcess(PropertiesUtil.getProperties()::getStringProperty, names);
  }
}
