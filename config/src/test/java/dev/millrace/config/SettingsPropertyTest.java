package dev.millrace.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class SettingsPropertyTest {
  @Property(seed = "1", tries = 5_000)
  void anyTextIsUsedOrReportedOrEmpty(@ForAll Setting setting, @ForAll("texts") String text) {
    Scene scene = new Scene();
    Settings settings = scene.resolveAttribute(setting.key(), text);
    boolean used = settings.origins().get(setting).startsWith("XML");
    assertThat(scene.problems).hasSize(used || Text.clean(text).isEmpty() ? 0 : 1);
    if (!used) {
      assertThat(settings).isEqualTo(Settings.defaults());
    }
  }

  @Property(seed = "2")
  void aRuleIsNeverLeftOutSilently(
      @ForAll("attributes") String name, @ForAll("texts") String text) {
    List<String> problems = new ArrayList<>();
    Optional<Rule> rule = Rule.parse(Map.of(name, text), Settings.defaults(), problems::add);
    assertThat(problems).filteredOn(p -> p.endsWith("left out.")).hasSize(rule.isEmpty() ? 1 : 0);
  }

  @Property(seed = "3")
  void groupedDigitsKeepTheirValue(
      @ForAll @IntRange(max = Settings.MAX_BUFFER_SIZE) int size, @ForAll("marks") char mark) {
    String typed = String.format(Locale.US, "%,d", size).replace(',', mark);
    assertThat(new Scene().resolveAttribute("bufferSize", typed).bufferSize()).isEqualTo(size);
  }

  @Property(seed = "4")
  void whatIsShownReadsBack(
      @ForAll @LongRange(min = 1L << 10, max = 1L << 36) long bytes,
      @ForAll @LongRange(max = 86_400_000_000_000L) long nanos) {
    Scene scene = new Scene();
    scene.xml.put("maxBytes", Sizes.show(bytes));
    scene.xml.put("maxWait", Durations.show(Duration.ofNanos(nanos)));
    scene.xml.put("stallTimeout", Duration.ofNanos(Math.max(1, nanos)).toString());
    Settings settings = scene.resolve("async");
    assertThat(settings.maxBytes()).isEqualTo(bytes);
    assertThat(settings.maxWait().toNanos()).isEqualTo(nanos);
    assertThat(settings.stallTimeout().toNanos()).isEqualTo(Math.max(1, nanos));
  }

  @Property(seed = "5")
  void aMissingLetterLeadsBackToTheSetting(
      @ForAll Setting setting, @ForAll @IntRange(max = 11) int at) {
    Scene scene = new Scene();
    String key = setting.key();
    scene.properties.put(
        "millrace.async." + new StringBuilder(key).deleteCharAt(at % key.length()), "1");
    assertThat(scene.checkNames("async"))
        .singleElement()
        .asString()
        .endsWith("millrace.async." + key + ".");
  }

  @Provide
  Arbitrary<String> texts() {
    Arbitrary<String> pieces =
        Arbitraries.of(
            "0",
            "1",
            "024",
            "99999999999",
            ".",
            ",",
            "_",
            "-",
            "+",
            " ",
            "\"",
            "'",
            "\ufeff",
            "k",
            "MB",
            "ms",
            "S",
            "h",
            "PT",
            "P",
            "e",
            "*",
            "~",
            "/",
            "off",
            "drop",
            "${");
    return Arbitraries.oneOf(
        pieces.list().ofMaxSize(5).map(list -> String.join("", list)),
        Arbitraries.strings().ofMaxLength(8));
  }

  @Provide
  Arbitrary<String> attributes() {
    return Arbitraries.oneOf(Arbitraries.of(RuleReader.ATTRIBUTES), texts());
  }

  @Provide
  Arbitrary<Character> marks() {
    return Arbitraries.of(',', '_', ' ', '\'', '\u00a0', '\u202f');
  }
}
