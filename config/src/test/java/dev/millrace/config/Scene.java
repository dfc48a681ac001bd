package dev.millrace.config;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sources that a test fills in, and the problems that were reported about them. */
final class Scene {
  final Map<String, String> properties = new HashMap<>();
  final Map<String, String> environment = new HashMap<>();
  final Map<String, String> application = new HashMap<>();
  final Map<String, String> xml = new HashMap<>();
  final List<String> problems = new ArrayList<>();

  Sources sources() {
    return new Sources(properties, environment, application::get, application.keySet());
  }

  Settings resolve(String ring) {
    return SettingsResolver.resolve(ring, xml, sources(), problems::add);
  }

  Settings resolveAttribute(String name, String value) {
    xml.put(name, value);
    return resolve("async");
  }

  List<String> checkNames(String... rings) {
    SettingsResolver.checkNames(Set.of(rings), sources(), problems::add);
    return problems;
  }
}
