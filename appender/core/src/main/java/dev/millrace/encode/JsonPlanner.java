package dev.millrace.encode;

import dev.millrace.capture.Needs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.apache.logging.log4j.core.Layout;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.Node;
import org.apache.logging.log4j.core.config.plugins.util.PluginBuilder;
import org.apache.logging.log4j.core.config.plugins.util.PluginManager;
import org.apache.logging.log4j.core.config.plugins.util.PluginType;
import org.apache.logging.log4j.layout.template.json.JsonTemplateLayout;
import org.apache.logging.log4j.layout.template.json.JsonTemplateLayout.EventTemplateAdditionalField;
import org.apache.logging.log4j.layout.template.json.JsonTemplateLayoutDefaults;
import org.apache.logging.log4j.layout.template.json.resolver.TemplateResolverFactory;
import org.apache.logging.log4j.layout.template.json.resolver.TemplateResolverInterceptor;
import org.apache.logging.log4j.layout.template.json.util.JsonReader;
import org.apache.logging.log4j.layout.template.json.util.JsonWriter;
import org.apache.logging.log4j.layout.template.json.util.Uris;
import org.jspecify.annotations.Nullable;

/** Does for a JSON template's resolvers what {@link PatternPlanner} does for converters. */
final class JsonPlanner {
  private static final String RESOLVER = "$resolver";

  /** Any lookup but those two, which cannot change while the JVM runs. */
  private static final Pattern LIVE_LOOKUP = Pattern.compile("\\$\\{(?!hostName}|env:)");

  private final JsonTemplateLayout layout;
  private final Configuration configuration;
  private final Node node;
  private final List<Node> children;
  private final Map<String, String> attributes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Field> fields = new ArrayList<>();
  private int needs;

  private JsonPlanner(Layout<?> layout, Configuration configuration, LayoutSources.Source source) {
    this.layout = (JsonTemplateLayout) layout;
    this.configuration = configuration;
    this.node = source.node();
    this.children = source.children();
    this.attributes.putAll(source.attributes());
  }

  static Plan plan(Layout<?> layout, Configuration configuration) throws Unplannable {
    LayoutSources.Source source = LayoutSources.of(layout, configuration);
    if (source == null) {
      throw new Unplannable("its JSON template was given in code, where it cannot be read");
    }
    Plan plan = new JsonPlanner(layout, configuration, source).build();
    if (!Probes.agree(plan, layout)) {
      throw new Unplannable("its JSON template could not be reproduced with certainty");
    }
    return plan;
  }

  private Plan build() throws Unplannable {
    refuseThirdPartyPlugins(TemplateResolverFactory.CATEGORY);
    refuseThirdPartyPlugins(TemplateResolverInterceptor.CATEGORY);
    for (Node child : children) {
      if (child.getObject() instanceof EventTemplateAdditionalField extra
          && (extra.getValue().contains(RESOLVER) || hasLiveLookup(extra.getValue()))) {
        throw new Unplannable("its additional field " + extra.getKey() + " is not a constant");
      }
    }
    String template = template();
    if (hasLiveLookup(template)) {
      throw new Unplannable("its JSON template has a lookup that is evaluated for each event");
    }
    JsonTemplateLayout marked = layoutOf(mark(JsonReader.read(template)), children, attributes);
    String limit = attribute("maxStringLength");
    return new Plan(
        event -> unquoteFields(marked.toSerializable(event)),
        fields,
        needs,
        layout.getCharset(),
        true,
        limit == null ? JsonTemplateLayoutDefaults.getMaxStringLength() : Integer.parseInt(limit));
  }

  private static boolean hasLiveLookup(String text) {
    return LIVE_LOOKUP.matcher(text).find() || text.indexOf(Hole.LEAD) >= 0;
  }

  private void refuseThirdPartyPlugins(String category) throws Unplannable {
    PluginManager plugins = new PluginManager(category);
    plugins.collectPlugins(configuration.getPluginPackages());
    for (PluginType<?> plugin : plugins.getPlugins().values()) {
      String name = plugin.getPluginClass().getName();
      if (!name.startsWith(JsonTemplateLayout.class.getPackageName())) {
        throw new Unplannable("the JSON plugin " + name + " may depend on the calling thread");
      }
    }
  }

  private String template() {
    String inline = attribute("eventTemplate");
    String text = inline != null ? inline : JsonTemplateLayoutDefaults.getEventTemplate();
    if (text != null && !text.isBlank()) {
      return text;
    }
    String uri = attribute("eventTemplateUri");
    return Uris.readUri(
        uri != null ? uri : JsonTemplateLayoutDefaults.getEventTemplateUri(), layout.getCharset());
  }

  private @Nullable String attribute(String name) {
    return configuration.getConfigurationStrSubstitutor().replace(attributes.get(name));
  }

  /** The template with a mark in place of each resolver that becomes a field. */
  private @Nullable Object mark(@Nullable Object json) throws Unplannable {
    if (json instanceof List<?> items) {
      List<@Nullable Object> marked = new ArrayList<>();
      for (Object item : items) {
        marked.add(mark(item));
      }
      return marked;
    }
    if (!(json instanceof Map<?, ?> object)) {
      return json;
    }
    if (object.containsKey(RESOLVER)) {
      return markResolver(object);
    }
    Map<Object, @Nullable Object> marked = new LinkedHashMap<>();
    for (Map.Entry<?, ?> member : object.entrySet()) {
      marked.put(member.getKey(), mark(member.getValue()));
    }
    return marked;
  }

  private Object markResolver(Map<?, ?> resolver) throws Unplannable {
    boolean named = "name".equals(resolver.get("field"));
    String name = String.valueOf(resolver.get(RESOLVER));
    switch (name) {
      case "level", "message", "exception", "exceptionRootCause", "map", "endOfBatch" -> {}
      case "mdc" -> needs |= Needs.CONTEXT;
      case "ndc" -> needs |= Needs.STACK;
      case "marker" -> needs |= Needs.MARKER;
      case "source" -> needs |= layout.requiresLocation() ? Needs.LOCATION : Needs.NOTHING;
      case "logger" -> {
        return named ? resolver : field(resolver, Field.Scope.EVENT);
      }
      case "thread" -> {
        return field(resolver, named ? Field.Scope.THREAD_NAME : Field.Scope.EVENT);
      }
      case "timestamp" -> {
        boolean precise = Field.showsNanos(converter(resolver));
        return field(resolver, precise ? Field.Scope.EVENT : Field.Scope.MILLISECOND);
      }
      case "pattern" -> {
        Set<ConverterKind> kinds =
            PatternPlanner.kindsIn(String.valueOf(resolver.get("pattern")), configuration);
        kinds.forEach(kind -> needs |= kind.needs);
        return PatternPlanner.PART_OF_STENCIL.containsAll(kinds)
            ? resolver
            : field(resolver, Field.Scope.EVENT);
      }
      default -> throw new Unplannable("its JSON template uses the resolver " + name);
    }
    return resolver;
  }

  private String field(Map<?, ?> resolver, Field.Scope scope) {
    needs |= scope == Field.Scope.EVENT ? Needs.DETAIL : Needs.NOTHING;
    fields.add(new Field(scope, converter(resolver), layout.getCharset(), false));
    return Hole.mark(Hole.FIRST_FIELD + fields.size() - 1);
  }

  /** The resolver as a layout of its own. */
  private BiConsumer<LogEvent, StringBuilder> converter(Map<?, ?> resolver) {
    Map<String, String> alone = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    alone.putAll(attributes);
    alone.remove("eventTemplateRootObjectKey");
    alone.put("nullEventDelimiterEnabled", "false");
    alone.put("eventDelimiter", "|");
    JsonTemplateLayout single = layoutOf(resolver, List.of(), alone);
    return (event, text) -> {
      text.append(single.toSerializable(event));
      text.setLength(text.length() - "|".length());
    };
  }

  private JsonTemplateLayout layoutOf(
      @Nullable Object template, List<Node> elements, Map<String, String> settings) {
    JsonWriter writer =
        JsonWriter.newBuilder().setMaxStringLength(1 << 16).setTruncatedStringSuffix("").build();
    Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    all.putAll(settings);
    all.put("eventTemplate", writer.use(() -> writer.writeValue(template)));
    Node copy = new Node(null, node.getName(), node.getType());
    copy.getAttributes().putAll(all);
    copy.getChildren().addAll(elements);
    return (JsonTemplateLayout)
        new PluginBuilder(node.getType())
            .withConfiguration(configuration)
            .withConfigurationNode(copy)
            .build();
  }

  /** A field brings its own quotes, or is a number. */
  private String unquoteFields(String line) {
    String unquoted = line;
    for (int i = 0; i < fields.size(); i++) {
      String mark = Hole.mark(Hole.FIRST_FIELD + i);
      unquoted = unquoted.replace('"' + mark + '"', mark);
    }
    return unquoted;
  }
}
