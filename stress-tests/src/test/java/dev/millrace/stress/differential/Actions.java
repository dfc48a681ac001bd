package dev.millrace.stress.differential;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.millrace.stress.differential.foreign.Tenant;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.logging.Handler;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.appender.FileAppender;
import org.apache.logging.log4j.core.appender.RollingFileAppender;
import org.apache.logging.log4j.core.appender.rolling.CronTriggeringPolicy;
import org.apache.logging.log4j.core.config.AbstractConfiguration;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.apache.logging.log4j.core.filter.AbstractFilterable;
import org.apache.logging.log4j.core.filter.MarkerFilter;
import org.apache.logging.log4j.core.filter.ThresholdFilter;
import org.slf4j.LoggerFactory;
import org.slf4j.MarkerFactory;

/** Applications that do more than log. */
enum Actions implements Program {
  /** Rolls the file the way a cron schedule does: from another thread, between two calls. */
  CRON {
    @Override
    public void run(Path out) throws Exception {
      RollingFileAppender appender = Stage.context().getConfiguration().getAppender("cron");
      Method tick = CronTriggeringPolicy.class.getDeclaredMethod("rollover");
      tick.setAccessible(true);
      for (int round = 0; round < 4; round++) {
        for (int i = 0; i < 2000; i++) {
          LoggerFactory.getLogger("app").info("round {} line {}", round, i);
        }
        Object policy = appender.getTriggeringPolicy();
        FutureTask<Object> task = new FutureTask<>(() -> tick.invoke(policy));
        new Thread(task, "scheduler").start();
        task.get();
      }
      LoggerFactory.getLogger("app").info("last");
    }
  },

  CHANGES {
    @Override
    public void run(Path out) {
      Configuration configuration = Stage.context().getConfiguration();
      LoggerConfig app = configuration.getLoggerConfig("app");
      AbstractFilterable main = configuration.getAppender("main");
      Filter warnings = ThresholdFilter.createFilter(Level.WARN, null, null);
      Filter audit = MarkerFilter.createFilter("AUDIT", Filter.Result.ACCEPT, Filter.Result.DENY);
      Appender spare = configuration.getAppender("spare");
      Appender added =
          FileAppender.newBuilder()
              .setName("added")
              .setFileName(out.resolve("added.log").toString())
              .build();
      added.start();
      List<Runnable> changes =
          List.of(
              () -> {},
              () -> Configurator.setLevel("app", Level.DEBUG),
              () -> Configurator.setLevel("app.child", Level.ERROR),
              () -> Stage.context().getLogger("app.child").setLevel(Level.TRACE),
              () -> Configurator.setRootLevel(Level.WARN),
              () -> app.addAppender(spare, Level.INFO, null),
              () -> app.addAppender(added, null, null),
              () -> app.removeAppender("added"),
              () -> app.addFilter(warnings),
              () -> app.removeFilter(warnings),
              () -> main.addFilter(warnings),
              () -> main.addFilter(audit),
              () -> main.removeFilter(warnings),
              () -> main.removeFilter(audit),
              () -> configuration.addFilter(audit),
              () -> configuration.removeFilter(audit),
              () -> app.setAdditive(false),
              () -> app.setAdditive(true),
              () -> configuration.removeLogger("app.child"),
              () -> Stage.context().updateLoggers(),
              () -> ((AbstractConfiguration) configuration).removeAppender("spare"));
      for (int step = 0; step < changes.size(); step++) {
        changes.get(step).run();
        for (String name : List.of("app", "app.child", "other")) {
          org.slf4j.Logger logger = LoggerFactory.getLogger(name);
          logger.debug("after change {}", step);
          logger.info(MarkerFactory.getMarker("AUDIT"), "after change {}", step);
          LogManager.getLogger(name).error("after change {}", step);
        }
      }
      added.stop();
    }
  },

  /** By reflection, because the bridges are only on the sides' class paths. */
  BRIDGES {
    @Override
    public void run(Path out) throws Exception {
      java.util.logging.Logger viaSlf4j = jul("a", "org.slf4j.bridge.SLF4JBridgeHandler");
      java.util.logging.Logger viaLog4j =
          jul("b", "org.apache.logging.log4j.jul.Log4jBridgeHandler");
      Object commons =
          Class.forName("org.apache.commons.logging.LogFactory")
              .getMethod("getLog", String.class)
              .invoke(null, "commons");
      Method info = Class.forName("org.apache.commons.logging.Log").getMethod("info", Object.class);
      for (int i = 0; i < 200; i++) {
        LoggerFactory.getLogger("slf4j").info("line {}", i);
        viaSlf4j.info("line " + i);
        LogManager.getLogger("log4j").info("line {}", i);
        viaLog4j.warning("line " + i);
        LoggerFactory.getLogger("fluent").atInfo().addArgument(i).log("line {}");
        info.invoke(commons, "line " + i);
      }
    }
  },

  /** Both consoles into one stream, as in a terminal. */
  CONSOLES {
    @Override
    public void run(Path out) throws Exception {
      PrintStream stdout = System.out;
      PrintStream stderr = System.err;
      try (PrintStream terminal = new PrintStream(out.resolve("terminal.log").toFile(), UTF_8)) {
        System.setOut(terminal);
        System.setErr(terminal);
        for (int i = 0; i < 300; i++) {
          LogManager.getLogger("app").log(i % 3 == 0 ? Level.ERROR : Level.INFO, "line {}", i);
        }
        Stage.flush();
      } finally {
        System.setOut(stdout);
        System.setErr(stderr);
      }
    }
  },

  TENANTS {
    @Override
    public void run(Path out) {
      for (int i = 0; i < 30; i++) {
        Tenant.CURRENT.set(i % 3 == 0 ? "acme" : "tenant-" + i);
        for (int logger = 0; logger < 12; logger++) {
          LoggerFactory.getLogger("n" + logger).info("line {}", i);
        }
      }
      Tenant.CURRENT.remove();
    }
  };

  private static java.util.logging.Logger jul(String name, String handler) throws Exception {
    java.util.logging.Logger logger = java.util.logging.Logger.getLogger(name);
    Arrays.stream(logger.getHandlers()).forEach(logger::removeHandler);
    logger.setUseParentHandlers(false);
    logger.addHandler(
        Class.forName(handler).asSubclass(Handler.class).getConstructor().newInstance());
    return logger;
  }
}
