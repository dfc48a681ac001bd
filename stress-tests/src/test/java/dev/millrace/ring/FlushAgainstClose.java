package dev.millrace.ring;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.CompletableFuture;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;

/** A flush is asked for just as the channel closes. */
@JCStressTest
@Outcome(id = "at once: a", expect = ACCEPTABLE, desc = "Done by the time the request returned.")
@Outcome(id = "by the close: a", expect = ACCEPTABLE, desc = "The consumer did it before it ended.")
@Outcome(expect = FORBIDDEN, desc = "Nobody is left to do the flush, or it missed the event.")
@State
public class FlushAgainstClose {
  private final Transcript transcript = new Transcript(1);
  private CompletableFuture<String> flushed;
  private boolean atOnce;

  public FlushAgainstClose() {
    transcript.channel.start();
  }

  @Actor
  public void flusher() {
    transcript.offer("a");
    flushed = transcript.channel.flush().thenApply(done -> transcript.written());
    atOnce = flushed.isDone();
  }

  @Actor
  public void closer() {
    transcript.channel.close();
  }

  @Arbiter
  public void judge(L_Result result) {
    result.r1 = (atOnce ? "at once: " : "by the close: ") + flushed.getNow("never");
  }
}
