package dev.millrace.config;

import dev.millrace.config.Offers.Offer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Works out a ring's settings. Bad configuration never throws: it becomes a message. */
public final class SettingsResolver {
  private SettingsResolver() {}

  private record Refusal(Setting setting, Offer offer, BadValue reason) {}

  /**
   * Takes each setting from the highest source with a usable value: system property, environment,
   * application, XML, profile, default.
   *
   * @param xmlAttributes the element's attributes, without {@code name}, {@code ignoreExceptions}
   *     and {@code includeLocation}
   * @param problems gets a message for each value passed over and each unknown attribute
   */
  public static Settings resolve(
      String ring, Map<String, String> xmlAttributes, Sources sources, Consumer<String> problems) {
    if (!xmlAttributes.isEmpty()) {
      UnknownNames.inAttributes(ring, xmlAttributes.keySet(), problems);
    }
    Offers offers = new Offers(ring, xmlAttributes, sources, problems);
    Choices choices = new Choices();
    List<Refusal> refusals = new ArrayList<>();
    for (Setting setting : Setting.values()) {
      // Spring's environment repeats system properties and variables; one message is enough.
      Set<String> tried = new HashSet<>();
      for (Offer offer : offers.of(setting)) {
        if (tried.add(offer.text())) {
          try {
            choices.choose(setting, offer.text(), offer.origin());
            break;
          } catch (BadValue e) {
            refusals.add(new Refusal(setting, offer, e));
          }
        }
      }
    }
    Settings settings = choices.toSettings();
    for (Refusal refusal : refusals) {
      problems.accept(
          "Ring %s: %s %s (%s) %s. Using %s."
              .formatted(
                  Text.quote(ring),
                  refusal.setting().key(),
                  Text.quote(refusal.offer().text()),
                  refusal.offer().origin(),
                  refusal.reason().getMessage(),
                  settings.valueAndOrigin(refusal.setting())));
    }
    return settings;
  }

  /**
   * Reports each {@code millrace.*} property and {@code MILLRACE_*} variable that is no setting, or
   * is for a ring that is not among {@code rings}, with the nearest real name.
   */
  public static void checkNames(Set<String> rings, Sources sources, Consumer<String> problems) {
    UnknownNames.inSources(rings, sources, problems);
  }
}
