package dev.millrace.config;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Reports names that look like settings and are none. */
final class UnknownNames {
  private UnknownNames() {}

  static void inAttributes(String ring, Set<String> attributes, Consumer<String> problems) {
    List<String> real = new ArrayList<>();
    for (Setting setting : Setting.values()) {
      real.add(setting.key());
    }
    Set<String> known = canonical(real);
    real.addAll(List.of("name", "ignoreExceptions", "includeLocation"));
    for (String attribute : new TreeSet<>(attributes)) {
      if (!known.contains(Names.canonical(attribute))) {
        problems.accept(
            "Ring %s: %s%s is not a setting, and is ignored. The nearest name is %s."
                .formatted(
                    Text.quote(ring),
                    Offers.ATTRIBUTE,
                    Text.quote(attribute),
                    Names.nearest(attribute, real)));
      }
    }
  }

  static void inSources(Set<String> rings, Sources sources, Consumer<String> problems) {
    Set<String> properties = Offers.ours(sources.systemProperties().keySet());
    Set<String> variables = Offers.ours(sources.environment().keySet());
    Set<String> application = Offers.ours(sources.applicationNames());
    if (properties.isEmpty() && variables.isEmpty() && application.isEmpty()) {
      return;
    }
    Set<String> sortedRings = new TreeSet<>(rings);
    List<String> real = new ArrayList<>();
    for (Setting setting : Setting.values()) {
      real.add(String.join(".", Names.PREFIX, setting.key()));
      for (String ring : sortedRings) {
        real.add(String.join(".", Names.PREFIX, ring, setting.key()));
      }
    }
    // A reported name joins these, as Spring lists system properties and variables once more.
    Set<String> settled = canonical(real);
    for (String name : properties) {
      if (settled.add(Names.canonical(name))) {
        problems.accept(
            message(Offers.SYSTEM_PROPERTY, name, Names.nearest(name, real), sortedRings));
      }
    }
    for (String name : variables) {
      if (settled.add(Names.canonical(name)) && !isFromKubernetes(name)) {
        String nearest = Names.variable(Names.nearest(name, real));
        problems.accept(message(Offers.VARIABLE, name, nearest, sortedRings));
      }
    }
    for (String name : application) {
      if (settled.add(Names.canonical(name))) {
        problems.accept(
            message(Offers.APPLICATION_PROPERTY, name, Names.nearest(name, real), sortedRings));
      }
    }
  }

  private static String message(String kind, String name, String nearest, Set<String> rings) {
    String fault = "is not a setting";
    for (Setting setting : Setting.values()) {
      if (Names.canonical(name).endsWith(Names.canonical(setting.key()))) {
        String known = rings.isEmpty() ? "there is none" : "known: " + String.join(", ", rings);
        fault = "names an unknown ring (" + known + ")";
      }
    }
    return "The %s%s %s, and is ignored. The nearest name is %s."
        .formatted(kind, Text.quote(name), fault, nearest);
  }

  /** Kubernetes sets these in every pod of a namespace that has a service named millrace-*. */
  private static boolean isFromKubernetes(String variable) {
    return variable.matches(
        ".*_(SERVICE_HOST|SERVICE_PORT_.+|PORT|PORT_\\d+_(TCP|UDP|SCTP)(_PROTO|_ADDR)?)");
  }

  private static Set<String> canonical(List<String> names) {
    Set<String> canonical = new HashSet<>();
    for (String name : names) {
      canonical.add(Names.canonical(name));
    }
    return canonical;
  }
}
