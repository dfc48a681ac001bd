package dev.millrace.stress.differential;

import dev.millrace.MillraceAppender;
import java.nio.file.Path;
import java.util.Map;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.apache.logging.log4j.core.config.builder.api.ConfigurationBuilder;
import org.apache.logging.log4j.core.config.builder.api.ConfigurationBuilderFactory;
import org.apache.logging.log4j.core.config.builder.impl.BuiltConfiguration;
import org.apache.logging.log4j.core.filter.MarkerFilter;

/** Applications that set logging up in code, and then play a script. */
record InCode(InCode.Way way, Script script) implements Program {
  enum Way {
    /** Puts the appenders {@code all} and {@code audit} behind a ring made by the builder. */
    RING_BUILDER,
    /** An {@code AsyncRoot}, in a configuration that Log4j has yet to initialize. */
    UNBUILT_ASYNC,
    /** The same, initialized by the application. */
    BUILT_ASYNC
  }

  @Override
  public void run(Path out) {
    switch (way) {
      case RING_BUILDER -> addAppenders(Stage.context().getConfiguration());
      case UNBUILT_ASYNC -> Stage.context().setConfiguration(asyncRoot(out).build(false));
      case BUILT_ASYNC -> Stage.context().setConfiguration(asyncRoot(out).build());
    }
    script.run(out);
  }

  private static void addAppenders(Configuration configuration) {
    LoggerConfig root = configuration.getRootLogger();
    Filter audit = MarkerFilter.createFilter("AUDIT", Filter.Result.ACCEPT, Filter.Result.DENY);
    if (Stage.isMillrace()) {
      MillraceAppender ring =
          MillraceAppender.newBuilder("built", configuration)
              .set("bufferSize", "2k")
              .addOverflowRule(Map.of("level", "error", "overflow", "block"))
              .addAppenderRef("all")
              .addAppenderRef("audit", Level.INFO, audit)
              .build();
      ring.start();
      configuration.addAppender(ring);
      root.addAppender(ring, null, null);
    } else {
      root.addAppender(configuration.getAppender("all"), null, null);
      root.addAppender(configuration.getAppender("audit"), Level.INFO, audit);
    }
  }

  /** A file behind a Rewrite, where the reference to it cannot be seen. */
  private static ConfigurationBuilder<BuiltConfiguration> asyncRoot(Path out) {
    var builder = ConfigurationBuilderFactory.newConfigurationBuilder();
    var root =
        Stage.isMillrace()
            ? builder.newAsyncRootLogger(Level.DEBUG)
            : builder.newRootLogger(Level.DEBUG);
    builder.setLoggerContext(Stage.context());
    return builder
        .setStatusLevel(Level.OFF)
        .add(builder.newAppender("file", "File").addAttribute("fileName", out.resolve("file.log")))
        .add(builder.newAppender("rewrite", "Rewrite").addComponent(builder.newAppenderRef("file")))
        .add(root.add(builder.newAppenderRef("rewrite")));
  }
}
