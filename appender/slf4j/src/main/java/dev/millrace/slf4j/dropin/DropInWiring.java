package dev.millrace.slf4j.dropin;

import dev.millrace.config.Rule;
import dev.millrace.config.Settings;
import dev.millrace.engine.Divert;
import dev.millrace.engine.Intake;
import dev.millrace.engine.Notes;
import dev.millrace.engine.ProcessSources;
import dev.millrace.log4j.Wiring;
import java.util.List;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.DefaultConfiguration;
import org.apache.logging.log4j.core.config.Node;

/** Puts each configuration's local appenders behind one ring. */
final class DropInWiring extends Wiring {
  private static final String RING = "default";

  @Override
  protected boolean takesOverAsync() {
    return true;
  }

  @Override
  protected Configuration choose(Configuration found, LoggerContext context) {
    return found.getClass() == DefaultConfiguration.class ? new ConsoleDefault(context) : found;
  }

  @Override
  protected void beforeBuild(Configuration configuration, Node root) {
    References.keep(configuration, root);
    AsyncElements.takeOver(configuration, root);
  }

  @Override
  protected void beforeStart(Configuration configuration) {
    AsyncChoices choices = new AsyncChoices(configuration);
    Placement placement = new Placement(configuration, choices);
    Notes.add(configuration, () -> new Placement(configuration, choices).synchronous());
    List<Appender> queued = placement.toQueue();
    if (queued.isEmpty()) {
      return;
    }
    // A <Millrace> or a converted <Async> may have taken the name.
    String name = Placement.isRing(configuration.getAppender(RING)) ? RING + "-local" : RING;
    Settings settings = ProcessSources.resolve(name, choices.attributes());
    List<Rule> rules = choices.rules(settings);
    Intake intake = Intake.open(configuration, name, settings, rules, queued, false);
    // A Rewrite copies its targets' filters as it starts, and asks them before a reference's level.
    AfterStart.run(configuration, () -> queued.forEach(each -> Divert.install(each, intake)));
  }
}
