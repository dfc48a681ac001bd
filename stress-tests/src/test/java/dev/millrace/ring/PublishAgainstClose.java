package dev.millrace.ring;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;

/** An event is sent just as the channel closes. Nothing is drained after the two return. */
@JCStressTest
@Outcome(id = "in time: a", expect = ACCEPTABLE, desc = "The consumer wrote it before it ended.")
@Outcome(id = "late: a", expect = ACCEPTABLE, desc = "The sender saw the close, and waited.")
@Outcome(expect = FORBIDDEN, desc = "Lost or doubled.")
@State
public class PublishAgainstClose {
  private final Transcript transcript = new Transcript(1);
  private boolean late;

  public PublishAgainstClose() {
    transcript.channel.start();
  }

  @Actor
  public void sender() {
    transcript.offer("a");
    late = transcript.channel.isClosed();
    if (late) {
      transcript.channel.awaitWritten(Channel.FOREVER, false);
    }
  }

  @Actor
  public void closer() {
    transcript.channel.close();
  }

  @Arbiter
  public void judge(L_Result result) {
    result.r1 = (late ? "late: " : "in time: ") + transcript.written();
  }
}
