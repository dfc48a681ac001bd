package dev.millrace.ring;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.millrace.MillraceAppender;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.NullConfiguration;
import org.apache.logging.log4j.core.config.Property;
import org.apache.logging.log4j.core.impl.Log4jLogEvent;
import org.apache.logging.log4j.message.SimpleMessage;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/**
 * A call is made just as a reload stops its {@code <Millrace>}, while the ring runs on. The wrapped
 * appender stops once both have returned, so one of them must have waited for the line. The results
 * say whether it was written when the call returned, and when the stop did.
 */
@JCStressTest
@Outcome(id = "false, true", expect = ACCEPTABLE, desc = "In time: the stop drained it.")
@Outcome(id = "true, false", expect = ACCEPTABLE, desc = "Late: the call waited for it.")
@Outcome(id = "true, true", expect = ACCEPTABLE, desc = "Written before either returned.")
@Outcome(id = "false, false", expect = FORBIDDEN, desc = "It slipped in behind the last drain.")
@State
public class PublishAgainstRetirement {
  private static final Configuration CONFIGURATION = new NullConfiguration();
  private static final Set<String> UNWRITTEN = ConcurrentHashMap.newKeySet();
  private static final AtomicLong LINES = new AtomicLong();

  static {
    CONFIGURATION.addAppender(
        new AbstractAppender("sink", null, null, true, Property.EMPTY_ARRAY) {
          @Override
          public void append(LogEvent event) {
            UNWRITTEN.remove(event.getMessage().getFormattedMessage());
          }
        });
    // Stands for the next configuration, which keeps the ring running.
    startAppender();
  }

  private final MillraceAppender appender = startAppender();
  private final String line = "line " + LINES.incrementAndGet();
  private final LogEvent event =
      Log4jLogEvent.newBuilder().setLevel(Level.INFO).setMessage(new SimpleMessage(line)).build();

  public PublishAgainstRetirement() {
    UNWRITTEN.add(line);
  }

  private static MillraceAppender startAppender() {
    MillraceAppender started =
        MillraceAppender.newBuilder("race", CONFIGURATION).addAppenderRef("sink").build();
    started.start();
    return started;
  }

  @Actor
  public void caller(ZZ_Result result) {
    appender.append(event);
    result.r1 = !UNWRITTEN.contains(line);
  }

  @Actor
  public void reloader(ZZ_Result result) {
    appender.stop();
    result.r2 = !UNWRITTEN.contains(line);
  }
}
