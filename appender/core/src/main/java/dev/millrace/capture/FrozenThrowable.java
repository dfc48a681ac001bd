package dev.millrace.capture;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A throwable as it was at the call. Appenders care about a throwable's class, so they are given
 * the original for as long as it still looks the same, and this likeness once it does not.
 */
@SuppressWarnings({"ExtendsThrowable", "OverrideThrowableToString"})
public final class FrozenThrowable extends Throwable {
  private static final long serialVersionUID = 1L;
  private static final int FRAME_WEIGHT = 64;

  private transient @Nullable Throwable original;
  private final String text;
  private final transient StackTraceElement[] frames;
  private transient int weight;

  private FrozenThrowable(Throwable original) {
    super(original.getMessage());
    this.original = original;
    this.text = String.valueOf(original.toString());
    this.frames = original.getStackTrace();
    setStackTrace(frames);
  }

  public static FrozenThrowable of(Throwable thrown) {
    return of(thrown, true);
  }

  /** One that lets go of the original, for a layout that needs only text and frames. */
  public static FrozenThrowable likenessOf(Throwable thrown) {
    return of(thrown, false);
  }

  private static FrozenThrowable of(Throwable thrown, boolean keepOriginal) {
    IdentityHashMap<Throwable, FrozenThrowable> seen = new IdentityHashMap<>(4);
    FrozenThrowable root = copy(thrown, seen);
    for (FrozenThrowable each : seen.values()) {
      root.weight += each.text.length() + each.frames.length * FRAME_WEIGHT;
      each.original = keepOriginal ? each.original : null;
    }
    return root;
  }

  private static FrozenThrowable copy(
      Throwable thrown, IdentityHashMap<Throwable, FrozenThrowable> seen) {
    FrozenThrowable copy = seen.get(thrown);
    if (copy == null) {
      copy = new FrozenThrowable(thrown);
      seen.put(thrown, copy);
      Throwable cause = thrown.getCause();
      if (cause != null && cause != thrown) {
        copy.initCause(copy(cause, seen));
      }
      for (Throwable suppressed : thrown.getSuppressed()) {
        copy.addSuppressed(copy(suppressed, seen));
      }
    }
    return copy;
  }

  public int weight() {
    return weight;
  }

  public Throwable asAtTheCall() {
    return original != null && isUnchanged(new IdentityHashMap<>(4)) ? original : this;
  }

  private boolean isUnchanged(IdentityHashMap<Throwable, Throwable> seen) {
    if (seen.put(this, this) != null) {
      return true;
    }
    Throwable live = Objects.requireNonNull(original);
    Throwable[] then = getSuppressed();
    Throwable[] now = live.getSuppressed();
    boolean same =
        then.length == now.length
            && Objects.equals(text, live.toString())
            && Arrays.equals(frames, live.getStackTrace())
            && stillIs(getCause(), live.getCause(), seen);
    for (int i = 0; same && i < then.length; i++) {
      same = stillIs(then[i], now[i], seen);
    }
    return same;
  }

  private static boolean stillIs(
      @Nullable Throwable then,
      @Nullable Throwable now,
      IdentityHashMap<Throwable, Throwable> seen) {
    return then instanceof FrozenThrowable copy
        ? copy.original == now && copy.isUnchanged(seen)
        : now == null;
  }

  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }

  @Override
  public String toString() {
    return text;
  }
}
