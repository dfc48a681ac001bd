package dev.millrace.capture;

import dev.millrace.ring.Slot;
import java.util.Map;
import java.util.Objects;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.jspecify.annotations.Nullable;

/**
 * One call. It is deferred (a template and immutable arguments), rendered (see {@link
 * Extras#rendered}), or each for some of its targets.
 */
public final class Event extends Slot<Event> {
  public static final int INLINE_ARGUMENTS = 3;

  /** Null in a slot that holds nothing. */
  public @Nullable Site site;

  public long timeMillis;
  public @Nullable String thread;

  /** With no arguments it is the message, to the letter. */
  public @Nullable String template;

  /** An immutable snapshot; null when it is empty or not needed. */
  public @Nullable Map<String, ?> context;

  /** Where its lines end in the crash journal, or zero if they are not in it. */
  public long journalPosition;

  public int argumentCount;
  private @Nullable Extras extras;

  // Whole numbers are unboxed: the caller's box then need not exist, nor cross to another core.
  private byte numberBits;
  private long number0;
  private long number1;
  private long number2;
  private @Nullable Object argument0;
  private @Nullable Object argument1;
  private @Nullable Object argument2;

  /** Sets up to three arguments of a cleared event. They must be {@link Arguments#isImmutable}. */
  public void setArguments(
      int count, @Nullable Object first, @Nullable Object second, @Nullable Object third) {
    argumentCount = count;
    int bits = 0;
    if (first instanceof Integer || first instanceof Long) {
      number0 = unbox(first);
      bits |= 1;
    } else {
      argument0 = first;
    }
    if (second instanceof Integer || second instanceof Long) {
      number1 = unbox(second);
      bits |= 2;
    } else {
      argument1 = second;
    }
    if (third instanceof Integer || third instanceof Long) {
      number2 = unbox(third);
      bits |= 4;
    } else {
      argument2 = third;
    }
    numberBits = (byte) bits;
  }

  private static long unbox(Object number) {
    return number instanceof Integer small ? small.intValue() : (Long) number;
  }

  public @Nullable Object argument(int index) {
    if (argumentCount > INLINE_ARGUMENTS) {
      return Objects.requireNonNull(extras().arguments)[index];
    }
    if (isNumber(index)) {
      return number(index);
    }
    return index == 0 ? argument0 : index == 1 ? argument1 : argument2;
  }

  /** Whether the slot holds this argument as a {@link #number}. Any index may be asked about. */
  public boolean isNumber(int index) {
    return index < INLINE_ARGUMENTS && (numberBits >> index & 1) != 0;
  }

  public String formattedMessage() {
    return argumentCount == 0 ? template() : ParameterizedMessage.format(template, arguments());
  }

  @Nullable Object[] arguments() {
    @Nullable Object[] arguments = new Object[argumentCount];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = argument(i);
    }
    return arguments;
  }

  public long number(int index) {
    return index == 0 ? number0 : index == 1 ? number1 : number2;
  }

  public Site site() {
    return Objects.requireNonNull(site);
  }

  public String thread() {
    return Objects.requireNonNull(thread);
  }

  public String template() {
    return Objects.requireNonNull(template);
  }

  public boolean hasExtras() {
    return extras != null;
  }

  /** Whether one deferred line for this target is all that there is to it. */
  public boolean isOnlyALineFor(Target target) {
    return site != null
        && site.soleTarget == target
        && journalPosition == 0
        && (extras == null || (extras.rendered == null && !extras.failed && !extras.echo));
  }

  /** For reading. */
  public Extras extras() {
    return extras == null ? Extras.NONE : extras;
  }

  public Extras editExtras() {
    if (extras == null) {
      extras = new Extras();
    }
    return extras;
  }

  public void setExtras(@Nullable Extras extras) {
    this.extras = extras;
  }

  /** The line that the caller made for the target at this index, if it made one. */
  public byte @Nullable [] rendered(int target) {
    return extras == null || extras.rendered == null ? null : extras.rendered[target];
  }

  /** A copy that outlives the slot. */
  public Event detach() {
    Event copy = new Event();
    copy.copyFrom(this);
    return copy;
  }

  @Override
  protected void copyFrom(Event other) {
    site = other.site;
    timeMillis = other.timeMillis;
    journalPosition = other.journalPosition;
    thread = other.thread;
    template = other.template;
    context = other.context;
    extras = other.extras;
    argumentCount = other.argumentCount;
    numberBits = other.numberBits;
    number0 = other.number0;
    number1 = other.number1;
    number2 = other.number2;
    argument0 = other.argument0;
    argument1 = other.argument1;
    argument2 = other.argument2;
  }

  @Override
  protected void clear() {
    site = null;
    journalPosition = 0;
    thread = null;
    template = null;
    context = null;
    extras = null;
    argument0 = null;
    argument1 = null;
    argument2 = null;
  }
}
