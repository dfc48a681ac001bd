package dev.millrace.slf4j.dropin;

import dev.millrace.engine.Mistakes;
import dev.millrace.log4j.MillraceProvider;
import org.apache.logging.log4j.spi.Provider;
import org.apache.logging.log4j.util.ProviderUtil;

/** The Log4j provider of the drop-in. */
public final class DropInProvider extends MillraceProvider {
  /** Above {@code log4j-to-slf4j} too, which would send calls round in a circle. */
  private static final int PRIORITY = 25;

  public DropInProvider() {
    super(PRIORITY, new DropInWiring());
  }

  /**
   * With another provider Log4j logs as ever, and nothing else would show that Millrace is idle.
   */
  public static void reportIfDisplaced() {
    Provider chosen = ProviderUtil.getProvider();
    if (!(chosen instanceof DropInProvider)) {
      Mistakes.report(
          "the drop-in queues nothing, because Log4j chose the provider "
              + chosen.getClass().getName()
              + ". In a shaded jar, merge META-INF/services (ServicesResourceTransformer, or"
              + " Shadow's mergeServiceFiles); otherwise unset log4j2.provider and"
              + " log4j2.loggerContextFactory.");
    }
  }
}
