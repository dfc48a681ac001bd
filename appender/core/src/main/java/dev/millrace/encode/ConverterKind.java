package dev.millrace.encode;

import dev.millrace.capture.Needs;
import java.util.HashMap;
import java.util.Map;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.plugins.util.PluginManager;
import org.apache.logging.log4j.core.config.plugins.util.PluginType;
import org.apache.logging.log4j.core.layout.PatternLayout;
import org.apache.logging.log4j.core.pattern.ConverterKeys;

/** What the converters of Log4j and Spring Boot read. Any other is {@link #UNKNOWN}. */
enum ConverterKind {
  /** The same for all calls to one logger at one level, when there is no throwable. */
  FIXED(Needs.NOTHING),
  MARKER(Needs.MARKER),
  LOCATION(Needs.LOCATION),
  STACK(Needs.STACK),
  MESSAGE(Needs.NOTHING),
  CONTEXT(Needs.CONTEXT),
  /** Reads the context map, but does not copy its values to the letter. */
  CONTEXT_DERIVED(Needs.CONTEXT),
  TIME(Needs.NOTHING),
  THREAD_NAME(Needs.NOTHING),
  DETAIL(Needs.DETAIL),
  /** Puts text around a nested pattern, unless that is empty. */
  FRAME(Needs.NOTHING),
  /** A frame that also asks its converters whether they are variable. */
  NOT_EMPTY(Needs.NOTHING),
  /** Changes the text of the patterns in its options. */
  REWRITE(Needs.NOTHING),
  UNKNOWN(Needs.NOTHING);

  private static final String LOG4J = "org.apache.logging.log4j.core.pattern.";
  private static final String BOOT = "org.springframework.boot.logging.log4j2.";

  final int needs;

  ConverterKind(int needs) {
    this.needs = needs;
  }

  /** By conversion key. A key that two plugins claim is unknown. */
  static Map<String, ConverterKind> byKey(Configuration configuration) {
    PluginManager plugins = new PluginManager(PatternLayout.KEY);
    plugins.collectPlugins(configuration.getPluginPackages());
    Map<String, ConverterKind> kinds = new HashMap<>();
    for (PluginType<?> plugin : plugins.getPlugins().values()) {
      ConverterKeys keys = plugin.getPluginClass().getAnnotation(ConverterKeys.class);
      for (String key : keys == null ? new String[0] : keys.value()) {
        kinds.put(key, kinds.containsKey(key) ? UNKNOWN : of(plugin.getPluginClass().getName()));
      }
    }
    return kinds;
  }

  private static ConverterKind of(String className) {
    if (className.startsWith(LOG4J + "AbstractStyleNameConverter$")) {
      return FRAME;
    }
    return switch (className) {
      case LOG4J + "LevelPatternConverter",
          LOG4J + "LoggerPatternConverter",
          LOG4J + "LineSeparatorPatternConverter",
          LOG4J + "ProcessIdPatternConverter",
          LOG4J + "RepeatPatternConverter",
          LOG4J + "MapPatternConverter",
          LOG4J + "ThrowablePatternConverter",
          LOG4J + "ExtendedThrowablePatternConverter",
          LOG4J + "RootThrowablePatternConverter",
          BOOT + "WhitespaceThrowablePatternConverter",
          BOOT + "ExtendedWhitespaceThrowablePatternConverter" ->
          FIXED;
      case LOG4J + "MarkerPatternConverter", LOG4J + "MarkerSimpleNamePatternConverter" -> MARKER;
      case LOG4J + "ClassNamePatternConverter",
          LOG4J + "FileLocationPatternConverter",
          LOG4J + "FullLocationPatternConverter",
          LOG4J + "LineLocationPatternConverter",
          LOG4J + "MethodLocationPatternConverter" ->
          LOCATION;
      case LOG4J + "NdcPatternConverter" -> STACK;
      case LOG4J + "MessagePatternConverter" -> MESSAGE;
      case LOG4J + "MdcPatternConverter" -> CONTEXT;
      case BOOT + "CorrelationIdConverter" -> CONTEXT_DERIVED;
      case LOG4J + "DatePatternConverter", LOG4J + "RelativeTimePatternConverter" -> TIME;
      case LOG4J + "ThreadNamePatternConverter" -> THREAD_NAME;
      case LOG4J + "ThreadIdPatternConverter",
          LOG4J + "ThreadPriorityPatternConverter",
          LOG4J + "LoggerFqcnPatternConverter" ->
          DETAIL;
      case LOG4J + "HighlightConverter",
          LOG4J + "StyleConverter",
          BOOT + "ColorConverter",
          BOOT + "EnclosedInSquareBracketsConverter" ->
          FRAME;
      case LOG4J + "VariablesNotEmptyReplacementConverter" -> NOT_EMPTY;
      case LOG4J + "RegexReplacementConverter",
          LOG4J + "EqualsReplacementConverter",
          LOG4J + "EqualsIgnoreCaseReplacementConverter",
          LOG4J + "EncodingPatternConverter",
          LOG4J + "MaxLengthConverter" ->
          REWRITE;
      default -> UNKNOWN;
    };
  }

  boolean nests() {
    return this == FRAME || this == NOT_EMPTY || this == REWRITE;
  }
}
