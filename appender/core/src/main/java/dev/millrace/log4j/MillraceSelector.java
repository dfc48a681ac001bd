package dev.millrace.log4j;

import java.net.URI;
import java.util.Map;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.selector.ClassLoaderContextSelector;
import org.apache.logging.log4j.core.selector.ContextSelector;
import org.jspecify.annotations.Nullable;

/** Chooses contexts as Log4j does, by class loader or one for all, and makes them ours. */
final class MillraceSelector extends ClassLoaderContextSelector {
  private static final String CORE = "org.apache.logging.log4j.core.";

  private final Wiring wiring;
  private final boolean oneForAll;

  private MillraceSelector(Wiring wiring, boolean oneForAll) {
    this.wiring = wiring;
    this.oneForAll = oneForAll;
  }

  /** Null if the user chose a selector that this one cannot stand in for. */
  static @Nullable ContextSelector inPlaceOf(@Nullable String chosen, Wiring wiring) {
    String name = chosen == null ? "" : chosen.strip();
    if (name.startsWith(CORE + "async.") && !wiring.takesOverAsync()) {
      return null;
    }
    return switch (name) {
      case "",
          CORE + "selector.ClassLoaderContextSelector",
          CORE + "async.AsyncLoggerContextSelector" ->
          new MillraceSelector(wiring, false);
      case CORE + "selector.BasicContextSelector", CORE + "async.BasicAsyncLoggerContextSelector" ->
          new MillraceSelector(wiring, true);
      default -> null;
    };
  }

  @Override
  protected LoggerContext createContext(String name, @Nullable URI configLocation) {
    return new MillraceContext(name, configLocation, wiring);
  }

  @Override
  public LoggerContext getContext(
      String fqcn,
      @Nullable ClassLoader loader,
      Map.@Nullable Entry<String, Object> entry,
      boolean currentContext,
      @Nullable URI configLocation) {
    return oneForAll
        ? super.getContext(fqcn, getClass().getClassLoader(), entry, false, configLocation)
        : super.getContext(fqcn, loader, entry, currentContext, configLocation);
  }

  @Override
  protected String toContextMapKey(ClassLoader loader) {
    return oneForAll ? defaultContextName() : super.toContextMapKey(loader);
  }

  @Override
  public boolean isClassLoaderDependent() {
    return !oneForAll;
  }
}
