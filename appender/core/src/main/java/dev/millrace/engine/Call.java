package dev.millrace.engine;

import org.apache.logging.log4j.core.LogEvent;
import org.jspecify.annotations.Nullable;

/**
 * One log call on its way through Log4j's graph. It gathers the appenders that divert its event, so
 * that the call takes one slot and one line in the books however many there are.
 */
public final class Call {
  /** Holds null between calls, so that no pooled thread keeps our classes alive. */
  private static final ThreadLocal<@Nullable Call> CURRENT = new ThreadLocal<>();

  private final @Nullable Call outer;
  private @Nullable Draft draft;

  private Call(@Nullable Call outer) {
    this.outer = outer;
  }

  public static Call begin() {
    Call call = new Call(CURRENT.get());
    CURRENT.set(call);
    return call;
  }

  public void end() {
    CURRENT.set(outer);
    submit();
  }

  /** How many calls the calling thread is inside. */
  public static int depth() {
    int depth = 0;
    for (Call call = CURRENT.get(); call != null; call = call.outer) {
      depth++;
    }
    return depth;
  }

  static @Nullable Call current() {
    return CURRENT.get();
  }

  void add(Intake intake, Lane lane, LogEvent source) {
    if (draft != null && (draft.intake != intake || draft.source != source)) {
      submit();
    }
    if (draft == null) {
      draft = new Draft(intake, source);
    }
    Draft growing = draft;
    growing.add(lane);
    if (growing.late) {
      submit();
    }
  }

  private void submit() {
    Draft complete = draft;
    draft = null;
    if (complete != null) {
      complete.submit();
    }
  }
}
