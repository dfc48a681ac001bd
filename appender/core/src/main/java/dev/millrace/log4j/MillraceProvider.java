package dev.millrace.log4j;

import dev.millrace.engine.Exit;
import dev.millrace.engine.Mistakes;
import org.apache.logging.log4j.core.impl.Log4jContextFactory;
import org.apache.logging.log4j.core.impl.Log4jProvider;
import org.apache.logging.log4j.core.selector.ContextSelector;
import org.apache.logging.log4j.core.util.Constants;
import org.apache.logging.log4j.core.util.DefaultShutdownCallbackRegistry;
import org.apache.logging.log4j.spi.LoggerContextFactory;
import org.apache.logging.log4j.spi.Provider;
import org.apache.logging.log4j.spi.ThreadContextMap;
import org.apache.logging.log4j.util.PropertiesUtil;
import org.jspecify.annotations.Nullable;

/** Log4j Core with {@link MillraceContext} in place of its own logger context. */
public class MillraceProvider extends Provider {
  /** Just above Log4j Core's, and below that of the bridges that send the Log4j API elsewhere. */
  private static final int PRIORITY = 11;

  private final Wiring wiring;
  private final Provider core = new Log4jProvider();

  /** Guarded by this. */
  private @Nullable LoggerContextFactory factory;

  public MillraceProvider() {
    this(PRIORITY, new Wiring());
  }

  protected MillraceProvider(int priority, Wiring wiring) {
    super(priority, CURRENT_VERSION, Log4jContextFactory.class);
    this.wiring = wiring;
  }

  @Override
  public synchronized LoggerContextFactory getLoggerContextFactory() {
    if (factory == null) {
      factory = newFactory();
    }
    return factory;
  }

  private LoggerContextFactory newFactory() {
    PluginIndex.repair();
    String chosen =
        PropertiesUtil.getProperties().getStringProperty(Constants.LOG4J_CONTEXT_SELECTOR);
    ContextSelector selector = MillraceSelector.inPlaceOf(chosen, wiring);
    if (selector == null) {
      if (wiring.takesOverAsync()) {
        Mistakes.report(
            "the drop-in queues nothing, because log4j2.contextSelector is "
                + chosen
                + ". Unset it, or wrap the appenders in <Millrace>.");
      }
      return core.getLoggerContextFactory();
    }
    if (!Exit.isUnderWay()) {
      return new Log4jContextFactory(selector);
    }
    // The JVM's first log call came from a shutdown hook, when no further hook can be added.
    return new Log4jContextFactory(
        selector,
        new DefaultShutdownCallbackRegistry() {
          @Override
          public void start() {}
        });
  }

  @Override
  public ThreadContextMap getThreadContextMapInstance() {
    return core.getThreadContextMapInstance();
  }
}
