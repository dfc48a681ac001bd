package dev.millrace.stress.faults.plugins;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import org.apache.logging.log4j.core.Layout;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Property;
import org.apache.logging.log4j.core.config.plugins.Plugin;
import org.apache.logging.log4j.core.config.plugins.PluginAttribute;
import org.apache.logging.log4j.core.config.plugins.PluginElement;
import org.apache.logging.log4j.core.config.plugins.PluginFactory;

/**
 * A third-party appender. It writes to the {@link Sink} of its name, and to nowhere once stopped.
 */
@Plugin(name = "Mock", category = "Core", elementType = "appender")
public final class MockAppender extends AbstractAppender {
  private final Sink sink;

  private MockAppender(String name, Layout<? extends Serializable> layout) {
    super(name, null, layout, true, Property.EMPTY_ARRAY);
    sink = Sink.named(name);
  }

  @PluginFactory
  public static MockAppender create(
      @PluginAttribute("name") String name,
      @PluginElement("Layout") Layout<? extends Serializable> layout) {
    return new MockAppender(name, layout);
  }

  @Override
  public void append(LogEvent event) {
    if (!isStopped()) {
      byte[] line = getLayout().toByteArray(event);
      sink.write(line, 0, line.length);
    }
  }

  @Override
  public boolean stop(long timeout, TimeUnit unit) {
    sink.stop();
    return super.stop(timeout, unit);
  }
}
