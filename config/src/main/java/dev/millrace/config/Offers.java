package dev.millrace.config;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds what the sources offer for the settings of one ring, in order of precedence. */
final class Offers {
  static final String SYSTEM_PROPERTY = "system property ";
  static final String VARIABLE = "environment variable ";
  static final String APPLICATION_PROPERTY = "application property ";
  static final String ATTRIBUTE = "XML attribute ";

  /** A value, cleaned and not empty, and the place where it was found. */
  record Offer(String text, String origin) {}

  private final String ring;
  private final Map<String, String> attributes;
  private final Sources sources;
  private final Consumer<String> problems;

  // Sorted, so that the outcome is repeatable when a source holds two spellings of one name.
  private final Set<String> attributeNames;
  private final Set<String> propertyNames;
  private final Set<String> variableNames;
  private final Set<String> applicationNames;

  Offers(String ring, Map<String, String> attributes, Sources sources, Consumer<String> problems) {
    this.ring = ring;
    this.attributes = attributes;
    this.sources = sources;
    this.problems = problems;
    attributeNames = new TreeSet<>(attributes.keySet());
    propertyNames = ours(sources.systemProperties().keySet());
    variableNames = ours(sources.environment().keySet());
    applicationNames = ours(sources.applicationNames());
  }

  static Set<String> ours(Iterable<String> names) {
    Set<String> ours = new TreeSet<>();
    for (String name : names) {
      if (Names.isOurs(name)) {
        ours.add(name);
      }
    }
    return ours;
  }

  /** Returns the offers for a setting, highest first. Within a source the ring's own name wins. */
  List<Offer> of(Setting setting) {
    String key = setting.key();
    String own = String.join(".", Names.PREFIX, ring, key);
    String shared = String.join(".", Names.PREFIX, key);
    List<Offer> offers = new ArrayList<>();
    find(own, propertyNames, sources.systemProperties(), SYSTEM_PROPERTY, offers);
    find(shared, propertyNames, sources.systemProperties(), SYSTEM_PROPERTY, offers);
    find(own, variableNames, sources.environment(), VARIABLE, offers);
    find(shared, variableNames, sources.environment(), VARIABLE, offers);
    ask(
        offers,
        own,
        String.join(".", Names.PREFIX, ring, Names.kebab(key)),
        String.join(".", Names.PREFIX, Names.kebab(ring), Names.kebab(key)));
    ask(offers, shared, String.join(".", Names.PREFIX, Names.kebab(key)));
    find(key, attributeNames, attributes, ATTRIBUTE, offers);
    return offers;
  }

  private void find(
      String wanted, Set<String> names, Map<String, String> values, String kind, List<Offer> to) {
    int first = to.size();
    for (String name : spellings(wanted, names)) {
      offer(values.get(name), kind, name, to);
    }
    reportDisagreement(to.subList(first, to.size()));
  }

  private void reportDisagreement(List<Offer> forOneName) {
    for (Offer other : forOneName) {
      Offer first = forOneName.get(0);
      if (!other.text().equals(first.text())) {
        problems.accept(
            "The %s is %s but the %s is %s. They are one setting and the first wins: remove one."
                .formatted(
                    first.origin(),
                    Text.quote(first.text()),
                    other.origin(),
                    Text.quote(other.text())));
      }
    }
  }

  /** Listed spellings go first: a lenient source answers to names that nobody typed. */
  private void ask(List<Offer> to, String... usualSpellings) {
    Set<String> names = new LinkedHashSet<>(spellings(usualSpellings[0], applicationNames));
    names.addAll(List.of(usualSpellings));
    for (String name : names) {
      try {
        offer(sources.application().apply(name), APPLICATION_PROPERTY, name, to);
      } catch (RuntimeException e) {
        // Spring throws for a value whose placeholder it cannot fill in.
        problems.accept(
            "The " + APPLICATION_PROPERTY + name + " cannot be read, and is ignored: " + e);
        return;
      }
    }
  }

  private static List<String> spellings(String wanted, Set<String> names) {
    List<String> spellings = new ArrayList<>();
    for (String name : names) {
      if (Names.canonical(name).equals(Names.canonical(wanted))) {
        spellings.add(name);
      }
    }
    return spellings;
  }

  private static void offer(@Nullable String raw, String kind, String name, List<Offer> to) {
    String text = raw == null ? "" : Text.clean(raw);
    if (!text.isEmpty()) {
      to.add(new Offer(text, kind.concat(name)));
    }
  }
}
