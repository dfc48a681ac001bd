package dev.millrace.stress.faults.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.concurrent.atomic.AtomicReference;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.config.plugins.Plugin;
import org.apache.logging.log4j.core.config.plugins.PluginFactory;
import org.apache.logging.log4j.core.layout.AbstractStringLayout;

/** A third-party layout that shows the message, and throws when told to. */
@Plugin(name = "MockLayout", category = "Core", elementType = "layout")
public final class MockLayout extends AbstractStringLayout {
  private static final AtomicReference<Error> NEXT_FAILURE = new AtomicReference<>();

  private MockLayout() {
    super(UTF_8);
  }

  @PluginFactory
  public static MockLayout create() {
    return new MockLayout();
  }

  public static void failOnceWith(Error error) {
    NEXT_FAILURE.set(error);
  }

  @Override
  public String toSerializable(LogEvent event) {
    Error error = NEXT_FAILURE.getAndSet(null);
    if (error != null) {
      throw error;
    }
    return event.getMessage().getFormattedMessage() + "\n";
  }
}
