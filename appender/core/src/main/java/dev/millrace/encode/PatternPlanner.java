package dev.millrace.encode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.millrace.capture.Needs;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.layout.PatternLayout;
import org.apache.logging.log4j.core.pattern.PatternFormatter;

/**
 * Sorts a pattern's converters, one at a time, into those that a stencil can hold and those that
 * become a {@link Field}.
 */
final class PatternPlanner {
  /** The serializers of a layout with neither a {@code <Replace>} nor a selector. */
  private static final Set<String> PLAIN_SERIALIZERS =
      Set.of("NoFormatPatternSerializer", "PatternFormatterPatternSerializer");

  static final Set<ConverterKind> PART_OF_STENCIL =
      EnumSet.of(
          ConverterKind.FIXED,
          ConverterKind.MARKER,
          ConverterKind.LOCATION,
          ConverterKind.STACK,
          ConverterKind.FRAME,
          ConverterKind.NOT_EMPTY,
          ConverterKind.REWRITE);

  private final Charset charset;
  private final Configuration configuration;
  private final Map<String, ConverterKind> kinds;
  private final boolean disableAnsi;
  private final List<Field> fields = new ArrayList<>();
  private int needs;

  private PatternPlanner(
      Charset charset,
      Configuration configuration,
      Map<String, ConverterKind> kinds,
      boolean disableAnsi) {
    this.charset = charset;
    this.configuration = configuration;
    this.kinds = kinds;
    this.disableAnsi = disableAnsi;
  }

  static Plan plan(PatternLayout layout, Configuration configuration) throws Unplannable {
    String pattern = layout.getConversionPattern();
    if (pattern == null
        || !PLAIN_SERIALIZERS.contains(layout.getEventSerializer().getClass().getSimpleName())) {
      throw new Unplannable("its layout has a <Replace> or a pattern selector");
    }
    if (pattern.contains("${") || pattern.indexOf(Hole.LEAD) >= 0) {
      throw new Unplannable("its pattern has a lookup that is evaluated for each event");
    }
    Map<String, ConverterKind> kinds = ConverterKind.byKey(configuration);
    // The layout does not say whether its colours are off, so both ways are tried against it.
    Plan coloured =
        new PatternPlanner(layout.getCharset(), configuration, kinds, false).build(pattern);
    boolean colouredAgrees = Probes.agree(coloured, layout);
    if (colouredAgrees && !hasLog4jColours(pattern, kinds)) {
      return coloured;
    }
    Plan plain = new PatternPlanner(layout.getCharset(), configuration, kinds, true).build(pattern);
    if (colouredAgrees == Probes.agree(plain, layout)) {
      throw new Unplannable("its pattern could not be reproduced with certainty");
    }
    return colouredAgrees ? coloured : plain;
  }

  /** The kinds of converter in a pattern that is part of another layout. */
  static Set<ConverterKind> kindsIn(String pattern, Configuration configuration)
      throws Unplannable {
    return new PatternPlanner(UTF_8, configuration, ConverterKind.byKey(configuration), true)
        .kindsIn(pattern);
  }

  private static boolean hasLog4jColours(String pattern, Map<String, ConverterKind> kinds)
      throws Unplannable {
    for (Token token : Token.split(pattern)) {
      if (kinds.get(token.key()) == ConverterKind.FRAME
          && !Set.of("clr", "color", "esb").contains(token.key())) {
        return true;
      }
    }
    return false;
  }

  private Plan build(String pattern) throws Unplannable {
    for (ConverterKind kind : kindsIn(pattern)) {
      needs |= kind.needs;
    }
    BiConsumer<LogEvent, StringBuilder> marked = compile(mark(pattern, false), false);
    return new Plan(
        event -> {
          StringBuilder text = new StringBuilder(256);
          marked.accept(event, text);
          return text.toString();
        },
        fields,
        needs,
        charset,
        false,
        Integer.MAX_VALUE);
  }

  /** The pattern with a mark in place of each converter that becomes a field. */
  private String mark(String pattern, boolean nested) throws Unplannable {
    StringBuilder marked = new StringBuilder();
    for (Token token : Token.split(pattern)) {
      if (staysInStencil(token)) {
        marked.append(token.source());
      } else if (kindOf(token) == ConverterKind.FRAME && token.width().isEmpty()) {
        marked.append(token.around(mark(token.options().get(0), true)));
      } else {
        marked.append(Hole.mark(Hole.FIRST_FIELD + fields.size()));
        fields.add(field(token, nested));
      }
    }
    return marked.toString();
  }

  /** Whether its text is fixed, but for the message and context values copied to the letter. */
  private boolean staysInStencil(Token token) throws Unplannable {
    if (token.isLiteral() || PART_OF_STENCIL.containsAll(kindsIn(token.source()))) {
      return true;
    }
    ConverterKind kind = kindOf(token);
    if (!token.width().isEmpty()) {
      return false;
    }
    if (kind == ConverterKind.FRAME || kind == ConverterKind.NOT_EMPTY) {
      for (Token inner : Token.split(token.options().get(0))) {
        if (!staysInStencil(inner)) {
          return false;
        }
      }
      return true;
    }
    return kind == ConverterKind.CONTEXT
        || (kind == ConverterKind.MESSAGE
            && (token.options().isEmpty() || token.options().equals(List.of("nolookups"))));
  }

  private Field field(Token token, boolean nested) throws Unplannable {
    BiConsumer<LogEvent, StringBuilder> converter = compile(token.source(), nested);
    Set<ConverterKind> inside = kindsIn(token.source());
    // A wrapper could hide the digits from the probe, so each time converter is asked by itself.
    boolean precise = showsNanos(token);
    needs |= precise ? Needs.DETAIL : Needs.NOTHING;
    Field.Scope scope = Field.Scope.EVENT;
    if (inside.equals(EnumSet.of(ConverterKind.TIME)) && !precise) {
      scope = Field.Scope.MILLISECOND;
    } else if (inside.equals(EnumSet.of(ConverterKind.THREAD_NAME))) {
      scope = Field.Scope.THREAD_NAME;
    }
    return new Field(scope, converter, charset, nested);
  }

  private boolean showsNanos(Token token) throws Unplannable {
    if (kindOf(token) == ConverterKind.TIME) {
      String bare = "%" + token.source().substring(1 + token.width().length());
      return Field.showsNanos(compile(bare, true));
    }
    for (String pattern : nestedPatterns(token)) {
      for (Token inner : Token.split(pattern)) {
        if (!inner.isLiteral() && showsNanos(inner)) {
          return true;
        }
      }
    }
    return false;
  }

  private Set<ConverterKind> kindsIn(String pattern) throws Unplannable {
    Set<ConverterKind> found = EnumSet.noneOf(ConverterKind.class);
    for (Token token : Token.split(pattern)) {
      if (!token.isLiteral()) {
        found.add(kindOf(token));
        for (String nested : nestedPatterns(token)) {
          found.addAll(kindsIn(nested));
        }
      }
    }
    return found;
  }

  private List<String> nestedPatterns(Token token) throws Unplannable {
    List<String> options = token.options();
    if (!kindOf(token).nests()) {
      return List.of();
    }
    // The substitute of %equals is a pattern too.
    boolean substitutes = token.key().startsWith("equals") && options.size() == 3;
    return substitutes ? List.of(options.get(0), options.get(2)) : List.of(options.get(0));
  }

  private ConverterKind kindOf(Token token) throws Unplannable {
    ConverterKind kind = kinds.getOrDefault(token.key(), ConverterKind.UNKNOWN);
    if (kind == ConverterKind.UNKNOWN || (kind.nests() && token.options().isEmpty())) {
      throw new Unplannable("its converter %" + token.key() + " may depend on the calling thread");
    }
    return kind;
  }

  /** Log4j does not pass the colour switch down to a nested pattern. */
  private BiConsumer<LogEvent, StringBuilder> compile(String pattern, boolean nested) {
    List<PatternFormatter> formatters =
        PatternLayout.createPatternParser(configuration)
            .parse(pattern, false, disableAnsi && !nested, false);
    return (event, text) -> {
      for (PatternFormatter formatter : formatters) {
        formatter.format(event, text);
      }
    };
  }
}
