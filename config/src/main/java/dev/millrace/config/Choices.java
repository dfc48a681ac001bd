package dev.millrace.config;

import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;

/** The values that were set explicitly. The profile and the defaults supply the rest. */
final class Choices {
  private static final Object NO_JOURNAL = new Object();

  private final Map<Setting, Object> values = new EnumMap<>(Setting.class);
  private final Map<Setting, String> origins = new EnumMap<>(Setting.class);

  /** Reads the text as a value of the setting, and keeps it. */
  void choose(Setting setting, String text, String origin) throws BadValue {
    values.put(setting, read(setting, text));
    origins.put(setting, origin);
  }

  private static Object read(Setting setting, String text) throws BadValue {
    return switch (setting) {
      case BUFFER_SIZE, RESERVE -> Sizes.readEvents(text);
      case MAX_BYTES -> Sizes.readBytes(text, Settings.MIN_MAX_BYTES, Settings.MAX_MAX_BYTES);
      case OVERFLOW -> Words.read(text, Overflow.values());
      case MAX_WAIT -> Durations.read(text);
      case PRINT_TO -> Words.readPrintTo(text);
      case FLUSH_LEVEL -> Levels.read(text);
      case STALL_TIMEOUT -> Durations.readPositive(text);
      case JOURNAL -> Words.meansOff(text) ? NO_JOURNAL : Folders.read(text);
      case JOURNAL_SIZE ->
          Sizes.readBytes(text, Settings.MIN_JOURNAL_SIZE, Settings.MAX_JOURNAL_SIZE);
      case PROFILE -> Words.read(text, Profile.values());
    };
  }

  Settings toSettings() {
    Profile base = Profile.SERVICE;
    Profile profile = (Profile) values.getOrDefault(Setting.PROFILE, base);
    inherit(Setting.BUFFER_SIZE, profile, profile.bufferSize(), base.bufferSize());
    inherit(Setting.MAX_BYTES, profile, profile.maxBytes(), base.maxBytes());
    inherit(Setting.OVERFLOW, profile, profile.overflow(), base.overflow());
    inherit(Setting.FLUSH_LEVEL, profile, profile.flushLevel(), base.flushLevel());
    inherit(Setting.STALL_TIMEOUT, profile, profile.stallTimeout(), base.stallTimeout());
    int bufferSize = (int) values.getOrDefault(Setting.BUFFER_SIZE, base.bufferSize());
    return new Settings(
        bufferSize,
        (long) values.getOrDefault(Setting.MAX_BYTES, base.maxBytes()),
        (Overflow) values.getOrDefault(Setting.OVERFLOW, base.overflow()),
        (Duration) values.getOrDefault(Setting.MAX_WAIT, Duration.ZERO),
        (int) values.getOrDefault(Setting.RESERVE, Settings.defaultReserve(bufferSize)),
        (PrintTo) values.getOrDefault(Setting.PRINT_TO, PrintTo.STDERR),
        (int) values.getOrDefault(Setting.FLUSH_LEVEL, base.flushLevel()),
        (Duration) values.getOrDefault(Setting.STALL_TIMEOUT, base.stallTimeout()),
        values.get(Setting.JOURNAL) instanceof Path folder ? folder : null,
        (long) values.getOrDefault(Setting.JOURNAL_SIZE, Settings.DEFAULT_JOURNAL_SIZE),
        profile,
        origins);
  }

  /** A profile is named as the origin only where it departs from the default. */
  private <T> void inherit(Setting setting, Profile profile, T value, T defaultValue) {
    if (!values.containsKey(setting) && !value.equals(defaultValue)) {
      values.put(setting, value);
      origins.put(setting, "profile ".concat(Words.show(profile)));
    }
  }
}
