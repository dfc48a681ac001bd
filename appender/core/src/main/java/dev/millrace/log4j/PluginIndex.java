package dev.millrace.log4j;

import dev.millrace.ring.Report;
import org.apache.logging.log4j.core.config.plugins.util.PluginManager;
import org.apache.logging.log4j.core.config.plugins.util.PluginRegistry;

/**
 * In a shaded jar Millrace's plugin index can displace Log4j's, which has the same file name. Log4j
 * scans for its plugins only when it finds no index at all, so it would be left with no appenders.
 */
final class PluginIndex {
  private PluginIndex() {}

  @SuppressWarnings("deprecation") // Scanning is the only way left.
  static void repair() {
    var categories = PluginRegistry.getInstance().loadFromMainClassLoader();
    if (categories.isEmpty() || categories.containsKey("configurationfactory")) {
      return;
    }
    Report.now(
        "Log4j's plugin index, Log4j2Plugins.dat, was displaced by another when this jar was"
            + " shaded. Log4j's plugins are found by a slow scan instead, and those of other jars"
            + " may be missing. Merge the indexes: add Log4j2PluginCacheFileTransformer to"
            + " maven-shade-plugin, or Log4j2PluginsCacheFileTransformer to Gradle's Shadow.");
    PluginManager.addPackage("org.apache.logging.log4j.core");
  }
}
