package dev.millrace.log4j;

import dev.millrace.encode.LayoutSources;
import dev.millrace.engine.Exit;
import dev.millrace.engine.Intake;
import dev.millrace.engine.Mills;
import dev.millrace.engine.Notes;
import dev.millrace.engine.ProcessSources;
import dev.millrace.ring.Report;
import java.net.URI;
import java.util.HashSet;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.AbstractConfiguration;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.ConfigurationSource;
import org.apache.logging.log4j.core.util.NetUtils;
import org.apache.logging.log4j.message.MessageFactory;
import org.jspecify.annotations.Nullable;

/** A logger context that loses nothing at its start or at the JVM's exit, and has fast loggers. */
final class MillraceContext extends LoggerContext {
  final Routes routes = new Routes();
  final ClosingTime closingTime = new ClosingTime();

  private final Wiring wiring;
  private final StartGate gate = new StartGate();

  MillraceContext(String name, @Nullable URI configLocation, Wiring wiring) {
    super(name, null, configLocation);
    this.wiring = wiring;
    getConfiguration().addFilter(gate);
  }

  @Override
  public void start() {
    startBy(super::start);
  }

  @Override
  public void start(Configuration configuration) {
    startBy(() -> super.start(configuration));
  }

  private void startBy(Runnable start) {
    gate.starting();
    try {
      start.run();
    } catch (IllegalStateException noHook) {
      if (!Exit.isUnderWay()) {
        throw noHook;
      }
      setStarted();
    } finally {
      gate.finished();
    }
  }

  @Override
  public Configuration setConfiguration(@Nullable Configuration found) {
    if (found == null) {
      return super.setConfiguration(null);
    }
    Configuration next = wiring.choose(found, this);
    if (next instanceof AbstractConfiguration unbuilt
        && next.getState() == State.INITIALIZING
        && !build(unbuilt)) {
      return getConfiguration();
    }
    next.addComponent(Intake.INSTALLER, this);
    wiring.beforeStart(next);
    Notes.add(next, () -> routes.explain(next));
    Configuration previous = super.setConfiguration(next);
    gate.open();
    if (next.getConfigurationSource() != ConfigurationSource.NULL_SOURCE
        || !SpringBoot.isPresent()) {
      ProcessSources.checkNames(new HashSet<>(Mills.namesIn(this)));
    }
    return previous;
  }

  /** Returns false if the file is unreadable and the running configuration should stay. */
  private boolean build(AbstractConfiguration configuration) {
    // Log4j would add these just before it built the configuration itself.
    Map<String, String> properties = configuration.getComponent(Configuration.CONTEXT_PROPERTIES);
    properties.computeIfAbsent("hostName", unused -> NetUtils.getLocalHostname());
    properties.putIfAbsent("contextName", getName());
    BuildHook.install(
        configuration,
        root -> {
          LayoutSources.keep(configuration, root);
          wiring.beforeBuild(configuration, root);
        });
    configuration.initialize();
    String location = configuration.getConfigurationSource().getLocation();
    if (location == null || configuration.getRootNode().hasChildren()) {
      return true;
    }
    if (gate.isOpen()) {
      Report.now(
          location + " holds no readable configuration, so the previous one stays. Mend it.");
      configuration.stop();
      return false;
    }
    Report.now(
        location
            + " holds no readable configuration, so INFO and above goes to the console. Mend it.");
    configuration.getRootLogger().setLevel(Level.INFO);
    return true;
  }

  @Override
  public void updateLoggers(Configuration configuration) {
    routes.clear();
    super.updateLoggers(configuration);
  }

  @Override
  protected Logger newInstance(LoggerContext context, String name, MessageFactory messageFactory) {
    return new DirectLogger(this, name, messageFactory);
  }

  @Override
  public Logger getLogger(String name, @Nullable MessageFactory messageFactory) {
    Logger logger = super.getLogger(name, messageFactory);
    // A logger made during a reload can miss the update of all the others.
    ((DirectLogger) logger).catchUp();
    return logger;
  }

  /** At the JVM's exit other shutdown hooks may still log, so the context stays in service. */
  @Override
  public boolean stop(long timeout, TimeUnit unit) {
    if (Exit.isUnderWay()) {
      return closingTime.settle(getConfiguration(), timeout, unit);
    }
    gate.open();
    // Log4j's own waits would swallow the flag, or be cut short by it.
    boolean interrupted = Thread.interrupted();
    try {
      if (Mills.drainForStop(this)) {
        return super.stop(timeout, unit);
      }
      DetachedStop.run(() -> super.stop(timeout, unit));
      return false;
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
