package dev.millrace;

import dev.millrace.config.Rule;
import dev.millrace.config.Settings;
import dev.millrace.engine.Inlet;
import dev.millrace.engine.Intake;
import dev.millrace.engine.Lane;
import dev.millrace.engine.Mistakes;
import dev.millrace.engine.ProcessSources;
import dev.millrace.log4j.RawElement;
import dev.millrace.write.FallbackLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.Core;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.appender.ConsoleAppender;
import org.apache.logging.log4j.core.config.AppenderRef;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.Property;
import org.apache.logging.log4j.core.config.plugins.Plugin;
import org.apache.logging.log4j.core.config.plugins.PluginConfiguration;
import org.apache.logging.log4j.core.config.plugins.PluginElement;
import org.apache.logging.log4j.core.config.plugins.PluginFactory;
import org.jspecify.annotations.Nullable;

/** The {@code <Millrace>} element: a ring in front of the appenders that it refers to. */
@Plugin(
    name = "Millrace",
    category = Core.CATEGORY_NAME,
    elementType = Appender.ELEMENT_TYPE,
    printObject = true)
public final class MillraceAppender extends AbstractAppender implements Inlet.Holder {
  private final Configuration configuration;
  private final Map<String, String> attributes;
  private final List<AppenderRef> refs;
  private final List<OverflowRule> rules;
  private final boolean includeLocation;

  /** Written by {@link #start}, and kept after a stop so that later calls are still written. */
  private volatile @Nullable Inlet inlet;

  MillraceAppender(MillraceBuilder from) {
    super(from.name, from.filter, null, true, Property.EMPTY_ARRAY);
    this.configuration = from.configuration;
    this.attributes = Map.copyOf(from.settings);
    this.refs = List.copyOf(from.refs);
    this.rules = List.copyOf(from.rules);
    this.includeLocation = from.includeLocation;
  }

  /** Starts building a ring in code. Its references are looked up in the configuration. */
  public static MillraceBuilder newBuilder(String name, Configuration configuration) {
    return new MillraceBuilder(name, configuration);
  }

  /** Called by Log4j. */
  @PluginFactory
  public static MillraceAppender create(
      @RawElement(children = {AppenderRef.class, OverflowRule.class, Filter.class})
          Map<String, String> attributes,
      @PluginElement("AppenderRef") AppenderRef[] refs,
      @PluginElement("OverflowRule") OverflowRule[] rules,
      @PluginElement("Filter") @Nullable Filter filter,
      @PluginConfiguration Configuration configuration) {
    return MillraceBuilder.of(attributes, refs, rules, configuration).setFilter(filter).build();
  }

  /** Returns the references to the appenders behind this ring. */
  public List<AppenderRef> getAppenderRefs() {
    return refs;
  }

  @Override
  public synchronized void start() {
    if (isStarted()) {
      return;
    }
    Settings settings = ProcessSources.resolve(getName(), attributes);
    List<Rule> parsed = new ArrayList<>();
    for (OverflowRule rule : rules) {
      Rule.parse(rule.attributes, settings, this::report).ifPresent(parsed::add);
    }
    List<AppenderRef> found = new ArrayList<>();
    List<Appender> appenders = new ArrayList<>();
    findAppenders(found, appenders);
    Intake intake =
        Intake.open(configuration, getName(), settings, parsed, appenders, includeLocation);
    List<Lane> lanes = new ArrayList<>();
    for (int i = 0; i < found.size(); i++) {
      Filter filter = found.get(i).getFilter();
      if (filter != null) {
        filter.start();
      }
      lanes.add(new Lane(intake.target(appenders.get(i)), found.get(i).getLevel(), filter));
    }
    inlet = new Inlet(intake, lanes);
    super.start();
  }

  private void findAppenders(List<AppenderRef> found, List<Appender> appenders) {
    for (AppenderRef ref : refs) {
      Appender appender = configuration.getAppender(ref.getRef());
      if (appender == null || leadsBackHere(appender, 0)) {
        TreeSet<String> others = new TreeSet<>(configuration.getAppenders().keySet());
        others.remove(getName());
        report(
            "<AppenderRef ref=\"" + ref.getRef() + "\"> leads nowhere. Use one of " + others + ".");
      } else {
        found.add(ref);
        appenders.add(appender);
      }
    }
    if (appenders.isEmpty()) {
      report(
          "it has no appender to write to, so its lines go to the console. Add an <AppenderRef>.");
      Appender console = fallbackConsole();
      found.add(AppenderRef.createAppenderRef(console.getName(), null, null));
      appenders.add(console);
    }
  }

  private boolean leadsBackHere(@Nullable Appender appender, int depth) {
    if (!(appender instanceof MillraceAppender ring)
        || depth > configuration.getAppenders().size()) {
      return false;
    }
    return ring == this
        || ring.refs.stream()
            .anyMatch(ref -> leadsBackHere(configuration.getAppender(ref.getRef()), depth + 1));
  }

  private Appender fallbackConsole() {
    Appender console =
        ConsoleAppender.createDefaultAppenderForLayout(FallbackLayout.create(configuration));
    console.start();
    configuration.addAppender(console);
    return console;
  }

  private void report(String problem) {
    Mistakes.report("Ring \"" + getName() + "\": " + problem);
  }

  @Override
  public void append(LogEvent event) {
    if (inlet == null) {
      start();
    }
    Objects.requireNonNull(inlet).send(event);
  }

  @Override
  public @Nullable Inlet inlet() {
    return inlet;
  }

  @Override
  public boolean stop(long timeout, TimeUnit unit) {
    Inlet current = inlet;
    if (current != null) {
      current.intake().retire();
      for (Lane lane : current.lanes()) {
        if (lane.filter() != null) {
          lane.filter().stop();
        }
      }
    }
    return super.stop(timeout, unit);
  }
}
