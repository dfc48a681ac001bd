package dev.millrace.stress.differential.foreign;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CountDownLatch;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.Layout;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Node;
import org.apache.logging.log4j.core.config.Property;
import org.apache.logging.log4j.core.config.plugins.Plugin;
import org.apache.logging.log4j.core.config.plugins.PluginAttribute;
import org.apache.logging.log4j.core.config.plugins.PluginElement;
import org.apache.logging.log4j.core.config.plugins.PluginFactory;

/**
 * Appends each line to a file of its own name. It fails on a message that contains its {@code
 * failOn}, and waits while the gate is shut.
 */
@Plugin(name = "Foreign", category = Node.CATEGORY, elementType = Appender.ELEMENT_TYPE)
public final class ForeignAppender extends AbstractAppender {
  /** Written by the scene's thread. */
  private static volatile CountDownLatch gate = new CountDownLatch(0);

  private final Path file;
  private final String failOn;

  private ForeignAppender(String name, Layout<?> layout, String failOn) {
    super(name, null, layout, failOn == null, Property.EMPTY_ARRAY);
    this.file = Path.of(System.getProperty("out"), name + ".log");
    this.failOn = failOn;
  }

  @PluginFactory
  public static ForeignAppender create(
      @PluginAttribute("name") String name,
      @PluginAttribute("failOn") String failOn,
      @PluginElement("Layout") Layout<?> layout) {
    return new ForeignAppender(name, layout, failOn);
  }

  public static void shutGate() {
    gate = new CountDownLatch(1);
  }

  public static void openGate() {
    gate.countDown();
  }

  @Override
  public void append(LogEvent event) {
    if (failOn != null && event.getMessage().getFormattedMessage().contains(failOn)) {
      throw new IllegalStateException("refused");
    }
    try {
      gate.await();
      if (!isStopped()) {
        byte[] line = getLayout().toByteArray(event);
        Files.write(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      }
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
