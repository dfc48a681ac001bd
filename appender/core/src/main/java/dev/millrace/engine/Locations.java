package dev.millrace.engine;

import java.util.Map;
import java.util.regex.Pattern;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.appender.routing.Route;
import org.apache.logging.log4j.core.appender.routing.RoutingAppender;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.Node;
import org.apache.logging.log4j.core.impl.LocationAware;

/**
 * Whether an appender may ask for the caller's location. Synchronous Log4j finds it when asked; a
 * ring must know beforehand, and appenders that pass events on do not say.
 */
final class Locations {
  private static final Pattern CONVERTER =
      Pattern.compile("%[-.\\d]*(C|class|F|file|l|location|L|line|M|method)(?![A-Za-z])");

  private Locations() {}

  static boolean areNeededBy(Appender appender, Configuration configuration) {
    if (appender.getLayout() != null) {
      return saysSo(appender);
    }
    for (Appender other : configuration.getAppenders().values()) {
      if (other.getLayout() != null ? saysSo(other) : routesNeedIt(other, configuration)) {
        return mayPassEventsOn(appender) || saysSo(appender);
      }
    }
    return saysSo(appender);
  }

  /** A wrong yes costs only time, so this takes in queues and Log4j's optional modules too. */
  private static boolean mayPassEventsOn(Appender appender) {
    String name = appender.getClass().getName();
    return name.startsWith("org.apache.logging.log4j.") || name.startsWith("dev.millrace.Millrace");
  }

  private static boolean saysSo(Appender appender) {
    return appender instanceof LocationAware aware && aware.requiresLocation();
  }

  private static boolean routesNeedIt(Appender appender, Configuration configuration) {
    if (appender instanceof RoutingAppender routing) {
      for (Route route : routing.getRoutes().getRoutes()) {
        if (route.getNode() != null && mentionsLocation(route.getNode(), configuration)) {
          return true;
        }
      }
    }
    return false;
  }

  /** A route's appender is built at its first event, so only its source can be asked. */
  private static boolean mentionsLocation(Node node, Configuration configuration) {
    for (Map.Entry<String, String> attribute : node.getAttributes().entrySet()) {
      boolean switchedOn =
          attribute.getKey().regionMatches(true, 0, "locationInfo", 0, "locationInfo".length())
              && Boolean.parseBoolean(attribute.getValue());
      if (switchedOn || hasConverter(attribute.getValue(), configuration)) {
        return true;
      }
    }
    return (node.getValue() != null && hasConverter(node.getValue(), configuration))
        || node.getChildren().stream().anyMatch(child -> mentionsLocation(child, configuration));
  }

  private static boolean hasConverter(String text, Configuration configuration) {
    return CONVERTER.matcher(configuration.getConfigurationStrSubstitutor().replace(text)).find();
  }
}
