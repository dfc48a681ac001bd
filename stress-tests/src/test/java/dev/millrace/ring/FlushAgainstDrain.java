package dev.millrace.ring;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;

/** Events and flushes are queued, in slots and in the annex, while the drain runs. */
@JCStressTest
@Outcome(id = "a flush b c flush d", expect = ACCEPTABLE, desc = "Each is in its place.")
@Outcome(expect = FORBIDDEN, desc = "A flush came early or late, or an event out of order.")
@State
public class FlushAgainstDrain {
  private final Transcript transcript = new Transcript(2);
  private volatile boolean sent;

  @Actor
  public void sender() {
    transcript.offer("a");
    flush();
    transcript.offer("b");
    transcript.offer("c");
    flush();
    transcript.offer("d");
    sent = true;
  }

  private void flush() {
    var unused = transcript.channel.afterQueued(() -> transcript.note("flush"));
  }

  @Actor
  public void consumer() {
    while (!sent || !transcript.channel.ring().isEmpty()) {
      transcript.channel.drain.tryBatch();
    }
  }

  @Arbiter
  public void judge(L_Result result) {
    result.r1 = transcript.written();
  }
}
