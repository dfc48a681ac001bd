package dev.millrace.slf4j;

import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/** SLF4J's way into Millrace. The {@code slf4j.provider} property may name this class. */
public final class MillraceServiceProvider implements SLF4JServiceProvider {
  private final MillraceLoggerFactory loggers = new MillraceLoggerFactory();
  private final MDCAdapter mdc = new ThreadContextMdc();

  /**
   * SLF4J constructs every provider it finds, so this runs even when it goes on to pick another.
   */
  public MillraceServiceProvider() {
    RivalProviders.reportOnce();
  }

  @Override
  public void initialize() {
    loggers.takeOverFirstCalls();
  }

  @Override
  public ILoggerFactory getLoggerFactory() {
    return loggers;
  }

  @Override
  public IMarkerFactory getMarkerFactory() {
    return Markers.INSTANCE;
  }

  @Override
  public MDCAdapter getMDCAdapter() {
    return mdc;
  }

  @Override
  public String getRequestedApiVersion() {
    return "2.0.99";
  }
}
