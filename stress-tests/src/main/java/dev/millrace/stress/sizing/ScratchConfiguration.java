package dev.millrace.stress.sizing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * A copy of a service's configuration that can reach nothing outside the working directory. Only
 * what is known to be harmless is copied, so an unknown plugin, a delete action or a host name
 * never gets to the trial.
 */
final class ScratchConfiguration {
  private static final Pattern FILE = anyOf("(Rolling)?(RandomAccess)?File");
  private static final Pattern FILE_TUNING =
      anyOf("name|immediateFlush|bufferedIo|bufferSize|locking|ignoreExceptions");
  private static final Pattern QUEUE = anyOf("Millrace|Async");
  private static final Pattern CHOICE = anyOf("include|Select|SpringProfile|.*Arbiter");
  private static final Pattern LAYOUT = anyOf("(Pattern|JsonTemplate|Rfc5424|Syslog|Html)Layout");
  private static final Pattern HARMLESS =
      anyOf(
          LAYOUT
              + "|Pattern|Replace|(Level|Marker)PatternSelector|PatternMatch|EventTemplateAdditionalField"
              + "|Properties|Property|KeyValuePair|CustomLevels?|Loggers|(Async)?(Logger|Root)|Level"
              + "|Appender-?Ref|OverflowRule|Policies|(SizeBased|TimeBased|Cron|OnStartup)TriggeringPolicy|Filters"
              + "|(Threshold|LevelRange|LevelMatch|Marker|NoMarker|Regex|StringMatch|Burst|ThreadContextMap|DenyAll)Filter");

  /** How the copy differs from the original, for the user. */
  final Set<String> changes = new LinkedHashSet<>();

  /** The rings that had a journal. The copy names none, as a property would win over it. */
  final List<String> journalled = new ArrayList<>();

  private final Document copy;
  private int files;

  /** Throws {@link IllegalArgumentException}, with a message for the user, if it cannot be used. */
  ScratchConfiguration(Path original) {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler());
      copy = parser.newDocument();
      copyRoot(parser.parse(original.toFile()).getDocumentElement());
    } catch (IOException | SAXException | ParserConfigurationException e) {
      throw new IllegalArgumentException(
          original + " is not a readable log4j2.xml: " + e.getMessage(), e);
    }
  }

  void writeTo(Path file) throws TransformerException {
    TransformerFactory.newDefaultInstance()
        .newTransformer()
        .transform(new DOMSource(copy), new StreamResult(file.toFile()));
  }

  private void copyRoot(Element original) {
    Element root = add(copy, "Configuration");
    for (Element section : children(original)) {
      if (kind(section).equalsIgnoreCase("Appenders")) {
        Element appenders = add(root, "Appenders");
        children(section).forEach(appender -> copyAppender(appender, appenders));
      } else {
        copyIfHarmless(section, root);
      }
    }
  }

  private void copyAppender(Element original, Element appenders) {
    String kind = kind(original);
    String name = attribute(original, "name");
    Element appender;
    if (QUEUE.matcher(kind).matches() || kind.equalsIgnoreCase("Console")) {
      appender = add(appenders, kind);
      copyAttributes(original, appender, anyOf("(?!journal$).*"));
      if (!attribute(original, "journal").strip().matches("(?i)|off|false")) {
        journalled.add(name);
      }
    } else if (FILE.matcher(kind).matches()) {
      appender = add(appenders, kind);
      copyAttributes(original, appender, FILE_TUNING);
      String file = "appender-" + ++files;
      appender.setAttribute("fileName", file + ".log");
      if (kind.toLowerCase(Locale.ROOT).startsWith("rolling")) {
        String suffix = attribute(original, "filePattern").endsWith(".gz") ? ".gz" : "";
        appender.setAttribute("filePattern", file + "-%d{yyyy-MM-dd}-%i.log" + suffix);
      }
    } else {
      standIn(original, add(appenders, "File"));
      return;
    }
    children(original).forEach(child -> copyIfHarmless(child, appender));
  }

  private void standIn(Element original, Element file) {
    String name = attribute(original, "name");
    changes.add(
        "A file stands in for <%s name=\"%s\">. Use --pause to make it slower."
            .formatted(kind(original), name));
    file.setAttribute("name", name);
    file.setAttribute("fileName", "appender-" + ++files + ".log");
    children(original).stream()
        .filter(child -> LAYOUT.matcher(kind(child)).matches())
        .forEach(layout -> copyIfHarmless(layout, file));
  }

  private void copyIfHarmless(Element original, Element parent) {
    if (!HARMLESS.matcher(kind(original)).matches()) {
      changes.add("<" + kind(original) + "> is left out.");
      return;
    }
    Element element = add(parent, kind(original));
    copyAttributes(original, element, anyOf(".*"));
    List<Element> children = children(original);
    if (children.isEmpty()) {
      element.setTextContent(original.getTextContent());
    }
    children.forEach(child -> copyIfHarmless(child, element));
  }

  private static void copyAttributes(Element from, Element to, Pattern names) {
    NamedNodeMap attributes = from.getAttributes();
    for (int i = 0; i < attributes.getLength(); i++) {
      Node attribute = attributes.item(i);
      String name = attribute.getNodeName();
      if (attribute.getNamespaceURI() == null
          && !name.equalsIgnoreCase("type")
          && names.matcher(name).matches()) {
        to.setAttribute(name, attribute.getNodeValue());
      }
    }
  }

  /** Like Log4j, this ignores the case of the name. */
  private static String attribute(Element element, String name) {
    NamedNodeMap attributes = element.getAttributes();
    for (int i = 0; i < attributes.getLength(); i++) {
      if (attributes.item(i).getNodeName().equalsIgnoreCase(name)) {
        return attributes.item(i).getNodeValue();
      }
    }
    return "";
  }

  /** The plugin's name, which Log4j's strict format gives in an attribute. */
  private static String kind(Element element) {
    String type = attribute(element, "type");
    return type.matches("\\w+") ? type : element.getLocalName();
  }

  private static List<Element> children(Element parent) {
    List<Element> children = new ArrayList<>();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element child) {
        if (CHOICE.matcher(kind(child)).matches()) {
          throw new IllegalArgumentException(
              "<"
                  + child.getTagName()
                  + "> depends on where the service runs. Give a copy with what it stands for in its place.");
        }
        children.add(child);
      }
    }
    return children;
  }

  private Element add(Node parent, String name) {
    return (Element) parent.appendChild(copy.createElement(name));
  }

  private static Pattern anyOf(String names) {
    return Pattern.compile(names, Pattern.CASE_INSENSITIVE);
  }
}
