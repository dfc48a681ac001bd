package dev.millrace.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Keeps the schema, the examples and the manual in step with the code. */
class ReferenceTest {
  private static final Path RESOURCES = Path.of("src/main/resources/dev/millrace/config");
  private static final Path SCHEMA = RESOURCES.resolve("millrace.xsd");
  private static final List<String> KEYS = Stream.of(Setting.values()).map(Setting::key).toList();

  @Test
  void theSchemaHasEveryAttribute() throws Exception {
    assertThat(inSchema("//element[@name='Millrace']//attribute/@name"))
        .containsExactlyElementsOf(
            Stream.concat(Stream.of("name", "ignoreExceptions", "includeLocation"), KEYS.stream())
                .toList());
    assertThat(inSchema("//element[@name='OverflowRule']//attribute/@name"))
        .isEqualTo(RuleReader.ATTRIBUTES);
  }

  @Test
  void theSchemaSuggestsEveryChoice() throws Exception {
    assertThat(inSchema("//simpleType[@name='overflow']//@value"))
        .isEqualTo(words(Overflow.values()));
    assertThat(inSchema("//simpleType[@name='printTo']//@value"))
        .isEqualTo(words(PrintTo.values()));
    assertThat(inSchema("//simpleType[@name='profile']//@value"))
        .isEqualTo(words(Profile.values()));
    assertThat(inSchema("//simpleType[@name='level']//@value"))
        .isEqualTo(
            IntStream.of(Levels.OFF, 100, 200, 300, 400, 500, 600, Levels.ALL)
                .mapToObj(Levels::show)
                .toList());
  }

  @Test
  void theSchemaFindsAMistypedAttribute() throws Exception {
    Validator validator = validator();
    String xml =
        "<Configuration><Appenders><Millrace name='a' bufer='1'/></Appenders></Configuration>";
    assertThatThrownBy(() -> validator.validate(new StreamSource(new StringReader(xml))))
        .isInstanceOf(SAXException.class)
        .hasMessageContaining("bufer");
  }

  @ParameterizedTest
  @ValueSource(strings = {"container-json.xml", "rolling-files.xml", "reactive.xml", "audit.xml"})
  void anExampleIsValidAndItsValuesAreUsable(String name) throws Exception {
    Path example = RESOURCES.resolve("examples").resolve(name);
    validator().validate(new StreamSource(example.toFile()));
    List<Node> attributes = select(example, "//Millrace/@*[name()!='name']");
    Scene scene = new Scene();
    attributes.forEach(a -> scene.resolveAttribute(a.getNodeName(), a.getNodeValue()));
    for (Node a : select(example, "//OverflowRule/@*")) {
      assertThat(
              Rule.parse(
                  Map.of(a.getNodeName(), a.getNodeValue()),
                  Settings.defaults(),
                  scene.problems::add))
          .isPresent();
    }
    assertThat(scene.problems).isEmpty();
    assertThat(select(example, "//Millrace/AppenderRef")).isNotEmpty();
    assertThat(select(example, "//AppenderRef[not(@ref = //Appenders/*/@name)]")).isEmpty();
  }

  @Test
  void theManualListsEverySettingWithItsDefault() throws Exception {
    List<List<String>> rows = table("Settings");
    assertThat(rows).extracting(row -> row.get(0)).isEqualTo(KEYS);
    for (Setting setting : Setting.values()) {
      if (setting != Setting.MAX_BYTES && setting != Setting.RESERVE) {
        assertThat(rows.get(KEYS.indexOf(setting.key())).get(1))
            .isEqualTo(Settings.defaults().show(setting));
      }
    }
    assertThat(table("Overflow rules"))
        .extracting(row -> row.get(0))
        .isEqualTo(RuleReader.ATTRIBUTES);
  }

  @Test
  void theManualGivesEachProfilesValues() throws Exception {
    List<List<String>> rows = table("Profiles");
    assertThat(rows).extracting(row -> row.get(0)).isEqualTo(words(Profile.values()));
    for (List<String> row : rows) {
      Settings settings = new Scene().resolveAttribute("profile", row.get(0));
      long cap = Sizes.readBytes(row.get(2), 0, Long.MAX_VALUE);
      assertThat(settings.maxBytes())
          .isEqualTo(Math.min(Runtime.getRuntime().maxMemory() / 16, cap));
      assertThat(
              Stream.of(
                      Setting.BUFFER_SIZE,
                      Setting.OVERFLOW,
                      Setting.FLUSH_LEVEL,
                      Setting.STALL_TIMEOUT)
                  .map(settings::show))
          .containsExactly(row.get(1), row.get(3), row.get(4), row.get(5));
    }
  }

  /** Returns the cells of the first table under a heading of the manual. */
  private static List<List<String>> table(String heading) throws Exception {
    return Files.readAllLines(Path.of("../docs/configuration.md")).stream()
        .dropWhile(line -> !line.equals("## " + heading))
        .dropWhile(line -> !line.startsWith("|---"))
        .skip(1)
        .takeWhile(line -> line.startsWith("|"))
        .map(
            line ->
                Stream.of(line.replace("`", "").split("\\|", -1))
                    .skip(1)
                    .map(String::strip)
                    .toList())
        .toList();
  }

  private static List<String> words(Enum<?>[] choices) {
    return Stream.of(choices).map(Words::show).toList();
  }

  private static Validator validator() throws SAXException {
    return SchemaFactory.newDefaultInstance().newSchema(SCHEMA.toFile()).newValidator();
  }

  private static List<String> inSchema(String path) throws Exception {
    return select(SCHEMA, path).stream().map(Node::getNodeValue).toList();
  }

  private static List<Node> select(Path file, String path) throws Exception {
    Node document = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
    NodeList nodes =
        (NodeList)
            XPathFactory.newInstance().newXPath().evaluate(path, document, XPathConstants.NODESET);
    return IntStream.range(0, nodes.getLength()).mapToObj(nodes::item).toList();
  }
}
