package dev.millrace;

import dev.millrace.engine.Mistakes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.config.AppenderRef;
import org.apache.logging.log4j.core.config.Configuration;
import org.jspecify.annotations.Nullable;

/** Builds a {@link MillraceAppender}. Settings take the names and values that they have in XML. */
public final class MillraceBuilder {
  final String name;
  final Configuration configuration;
  final Map<String, String> settings = new LinkedHashMap<>();
  final List<AppenderRef> refs = new ArrayList<>();
  final List<OverflowRule> rules = new ArrayList<>();
  @Nullable Filter filter;
  boolean includeLocation;

  MillraceBuilder(String name, Configuration configuration) {
    this.name = name;
    this.configuration = configuration;
  }

  static MillraceBuilder of(
      Map<String, String> attributes,
      AppenderRef[] refs,
      OverflowRule[] rules,
      Configuration configuration) {
    Map<String, String> rest = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    rest.putAll(attributes);
    String name = rest.remove("name");
    if (name == null) {
      name = "Millrace";
      Mistakes.report("<Millrace> has no name, so it is called 'Millrace'. Add name=\"...\".");
    }
    MillraceBuilder builder = new MillraceBuilder(name, configuration);
    String location = rest.remove("includeLocation");
    builder.includeLocation = location != null && Boolean.parseBoolean(location.strip());
    // Every Log4j appender takes this one. A ring never throws, whatever it says.
    rest.remove("ignoreExceptions");
    builder.settings.putAll(rest);
    builder.refs.addAll(List.of(refs));
    builder.rules.addAll(List.of(rules));
    return builder;
  }

  /** Sets a setting, as in {@code set("bufferSize", "16k")}. */
  public MillraceBuilder set(String setting, String value) {
    settings.put(setting, value);
    return this;
  }

  /** Puts the configuration's appender of this name behind the ring. */
  public MillraceBuilder addAppenderRef(String appender) {
    return addAppenderRef(appender, null, null);
  }

  /** Puts an appender behind the ring, for the events that pass a level and a filter. */
  public MillraceBuilder addAppenderRef(
      String appender, @Nullable Level level, @Nullable Filter refFilter) {
    refs.add(AppenderRef.createAppenderRef(appender, level, refFilter));
    return this;
  }

  /** Adds a rule with the attributes of an {@code <OverflowRule>}. */
  public MillraceBuilder addOverflowRule(Map<String, String> attributes) {
    rules.add(new OverflowRule(Map.copyOf(attributes)));
    return this;
  }

  /** Sets the filter that is asked before any reference's. */
  public MillraceBuilder setFilter(@Nullable Filter ringFilter) {
    filter = ringFilter;
    return this;
  }

  /** Captures the caller's location for a third-party appender that needs it without saying so. */
  public MillraceBuilder setIncludeLocation(boolean include) {
    includeLocation = include;
    return this;
  }

  /** Returns the appender, not yet started. */
  public MillraceAppender build() {
    return new MillraceAppender(this);
  }
}
