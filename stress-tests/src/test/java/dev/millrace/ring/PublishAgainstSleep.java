package dev.millrace.ring;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.locks.LockSupport;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;

/** An event is published just as the consumer goes to sleep. */
@JCStressTest
@Outcome(id = "saw the event", expect = ACCEPTABLE, desc = "The consumer did not go to sleep.")
@Outcome(id = "was woken", expect = ACCEPTABLE, desc = "The sender saw it asleep and rang.")
@Outcome(id = "slept on", expect = FORBIDDEN, desc = "A lost wake-up.")
@State
public class PublishAgainstSleep {
  private static final long PATIENCE_NANOS = 3_000_000_000L;

  private final Transcript transcript = new Transcript(1);
  private final Ring<?> ring = transcript.channel.ring();
  private volatile Thread consumer;
  private volatile boolean awake;
  private boolean sawEvent;
  private boolean rescued;

  @Actor
  public void sender() {
    transcript.offer("a");
    long began = System.nanoTime();
    while (consumer != null && !awake) {
      if (System.nanoTime() - began > PATIENCE_NANOS) {
        rescued = true;
        LockSupport.unpark(consumer);
      }
      Thread.onSpinWait();
    }
  }

  @Actor
  public void consumer() {
    // A permit left from an earlier round would hide a lost wake-up.
    LockSupport.unpark(Thread.currentThread());
    LockSupport.park();
    ring.bell.attach(Thread.currentThread());
    consumer = Thread.currentThread();
    ring.bell.sleepUnless(
        () -> {
          sawEvent = !ring.isEmpty();
          return sawEvent;
        });
    awake = true;
  }

  @Arbiter
  public void judge(L_Result result) {
    result.r1 = sawEvent ? "saw the event" : rescued ? "slept on" : "was woken";
  }
}
