package dev.millrace.capture;

import org.apache.logging.log4j.message.MapMessage;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.apache.logging.log4j.message.ReusableMessage;
import org.apache.logging.log4j.message.SimpleMessage;
import org.jspecify.annotations.Nullable;

/** A message whose text was fixed at the call, with its template and parameters beside it. */
final class FrozenMessage implements Message {
  private static final long serialVersionUID = 1L;

  private final String text;
  private final @Nullable String format;
  private final transient @Nullable Object @Nullable [] parameters;

  private FrozenMessage(Message message, String text, @Nullable Throwable thrown) {
    Object[] given = message.getParameters();
    this.text = text;
    this.format = message.getFormat();
    this.parameters = given == null ? null : FrozenParameters.of(given, format, text, thrown);
  }

  /** Whether layouts see nothing in this message but its text. */
  static boolean isPlainText(Message message) {
    return message instanceof ReusableMessage
        || message.getClass() == ParameterizedMessage.class
        || // As a CharSequence it is empty for null, whose formatted text is "null".
        (message.getClass() == SimpleMessage.class && ((SimpleMessage) message).length() > 0)
        || message instanceof FrozenMessage;
  }

  /** Appenders test for the structured kinds, so those keep their class. */
  @SuppressWarnings({"unchecked", "rawtypes"})
  static Message of(Message message, String text, @Nullable Throwable thrown) {
    if (message instanceof MapMessage map) {
      Message copy = map.newInstance(map.getData());
      return copy.getClass() == message.getClass() ? copy : message;
    }
    // Log4j's own kinds remember the text that was just asked of them.
    return isPlainText(message) ? new FrozenMessage(message, text, thrown) : message;
  }

  /** A third-party message is handed on itself, but only while it still says the same. */
  static Message asAtTheCall(Message kept, String text) {
    boolean same =
        kept instanceof FrozenMessage || text.equals(String.valueOf(kept.getFormattedMessage()));
    return same ? kept : new SimpleMessage(text);
  }

  @Override
  public String getFormattedMessage() {
    return text;
  }

  @Override
  @SuppressWarnings("deprecation")
  public @Nullable String getFormat() {
    return format;
  }

  @Override
  public @Nullable Object @Nullable [] getParameters() {
    return parameters;
  }

  @Override
  public @Nullable Throwable getThrowable() {
    return null;
  }

  @Override
  public String toString() {
    return text;
  }
}
