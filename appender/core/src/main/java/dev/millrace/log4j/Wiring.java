package dev.millrace.log4j;

import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.Node;

/** The points at which the drop-in edits each configuration. This one leaves it as it is. */
public class Wiring {
  /** Whether Log4j's asynchronous context selectors are replaced too. */
  protected boolean takesOverAsync() {
    return false;
  }

  /** The configuration to use in place of the one that Log4j found. */
  protected Configuration choose(Configuration found, LoggerContext context) {
    return found;
  }

  /** Called with the parsed elements, before any is built. */
  protected void beforeBuild(Configuration configuration, Node root) {}

  /** Called when everything is built and nothing has started. */
  protected void beforeStart(Configuration configuration) {}
}
