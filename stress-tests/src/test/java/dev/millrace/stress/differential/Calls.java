package dev.millrace.stress.differential;

import static net.jqwik.api.Arbitraries.oneOf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Generates calls. The pools are small, so that a cache keyed on too little would be caught. */
final class Calls {
  /** {@code -Ddifferential.seed=N} tries other patterns and calls. */
  static final long SEED = Long.getLong("differential.seed", 1);

  private static final Arbitrary<String> WORDS =
      Arbitraries.of("order", " placed ", "a", "42", "x=y, ", " ");
  private static final Arbitrary<String> ODDITIES =
      Arbitraries.of(
          "",
          "é",
          "日本語",
          "€",
          "😀",
          "\uD83D",
          "\uDE00",
          "\uFDD0",
          "\uFDD0\uE000",
          "\uFDD0\uE041",
          "\"",
          "\\",
          "\\\\",
          "\\{}",
          "{",
          "}",
          "{}",
          "\n",
          "\r\n",
          "\t",
          "\0",
          "\177",
          "\u2028",
          "<&>",
          "%n%d",
          "${sys:out}",
          "${ctx:user}",
          "secret=1",
          "\033[1m");

  private Calls() {}

  static <T> List<T> sample(Arbitrary<T> arbitrary, int count) {
    var generator = arbitrary.generator(1000);
    Random random = new Random(SEED);
    return Stream.generate(() -> generator.next(random).value()).limit(count).toList();
  }

  /** The edges that must be met whatever the seed, and then generated calls. */
  static List<Call> edgesAnd(int count) {
    List<Call> calls = new ArrayList<>();
    calls.add(plain("plain {} and {}", "one", "two"));
    calls.add(plain(""));
    calls.add(plain("{}", ""));
    calls.add(plain(null));
    calls.add(plain("split {}{} pair", "\uD83D", "\uDE00"));
    calls.add(plain("\uD83D{}", "\uDE00"));
    calls.add(plain("lone \uDE00 {}", "\uD83D"));
    calls.add(plain("\uFDD0\uE000 {}", "\uFDD0\uE001"));
    calls.add(plain("long {}", "0123456789é\"".repeat(1500)));
    calls.add(plain("x".repeat(1100) + "{}", "y"));
    for (Api api : Api.values()) {
      Call.Setting setting = new Call.Setting("main", Map.of(), "", 0);
      calls.add(new Call(api, "X", "INFO", "escapes \\{} \\\\ {}", List.of(), "", setting, 1));
    }
    Map<String, String> crowded = new HashMap<>();
    IntStream.range(0, 70).forEach(i -> crowded.put("key" + i, "value" + i));
    for (Map<String, String> context :
        List.of(
            crowded,
            Collections.<String, String>singletonMap("user", null),
            Map.of("user", ""),
            Map.of("user", "\uD83D"))) {
      Call.Setting setting = new Call.Setting("main", context, "", 0);
      calls.add(new Call(Api.SLF4J, "X", "INFO", "context", List.of(), "", setting, 3));
    }
    List<Value> each = new ArrayList<>();
    for (Value.Kind kind : Value.Kind.values()) {
      each.add(new Value(kind, "text", Long.MIN_VALUE + 1 + each.size()));
    }
    for (int from = 0; from < each.size(); from += 2) {
      calls.add(call("{} {}", List.copyOf(each.subList(from, from + 2))));
    }
    // Enough lines in one millisecond that later ones are copied from earlier ones.
    Call.Setting flood = new Call.Setting("main", Map.of("user", "ann"), "", 1000);
    List<Value> values =
        List.of(new Value(Value.Kind.STRING, "\"é\"", 0), new Value(Value.Kind.INT, "", -42));
    calls.add(new Call(Api.SLF4J, "X", "INFO", "flood {} of {}.", values, "", flood, 600));
    calls.addAll(sample(calls(), count));
    return calls;
  }

  static Call plain(String template, String... arguments) {
    return call(
        template, Stream.of(arguments).map(text -> new Value(Value.Kind.STRING, text, 0)).toList());
  }

  private static Call call(String template, List<Value> values) {
    Call.Setting setting = new Call.Setting("main", Map.of("user", "ann"), "", 400_000);
    return new Call(Api.SLF4J, "com.acme.Shop", "INFO", template, values, "", setting, 3);
  }

  static Arbitrary<Call> calls() {
    return Arbitraries.integers()
        .between(0, 7)
        .flatMap(
            count ->
                Combinators.combine(
                        oneOf(
                            Arbitraries.of(Api.SLF4J, Api.SLF4J_FLUENT, Api.LOG4J),
                            Arbitraries.of(Api.class)),
                        Arbitraries.of(
                            "com.acme.Shop",
                            "com.acme.billing.InvoiceService$Inner",
                            "X",
                            "é.\uFDD0"),
                        Arbitraries.of("ERROR", "WARN", "INFO", "DEBUG", "TRACE"),
                        templates(count),
                        values().list().ofSize(count),
                        Arbitraries.of("", "", "", "AUDIT", "CHILD"),
                        settings(),
                        Arbitraries.of(1, 3))
                    .as(Call::new));
  }

  private static Arbitrary<String> texts() {
    return oneOf(WORDS, WORDS, WORDS, ODDITIES)
        .list()
        .ofMaxSize(3)
        .map(parts -> String.join("", parts));
  }

  /** Most have one placeholder for each argument. */
  private static Arbitrary<String> templates(int arguments) {
    return Arbitraries.of(0, 0, 0, 0, 0, 0, 1, -1)
        .flatMap(extra -> texts().list().ofSize(Math.max(1, arguments + extra + 1)))
        .map(parts -> String.join("{}", parts));
  }

  private static Arbitrary<Value> values() {
    Arbitrary<Value.Kind> common =
        Arbitraries.of(Value.Kind.STRING, Value.Kind.INT, Value.Kind.LONG);
    Arbitrary<Long> edges =
        Arbitraries.of(0L, -1L, 9L, 10L, 99L, 100L, Long.MAX_VALUE, Long.MIN_VALUE);
    return Combinators.combine(
            oneOf(common, common, Arbitraries.of(Value.Kind.class)),
            texts(),
            oneOf(Arbitraries.longs(), edges))
        .as(Value::new);
  }

  private static Arbitrary<Call.Setting> settings() {
    return Combinators.combine(
            Arbitraries.of(
                "main", "main", "worker-1", "pool-12-thread-345 of a long name", "", "fil \"é\"😀"),
            Arbitraries.maps(Arbitraries.of("user", "traceId", "requestId", "k\"\uFDD0"), texts())
                .ofMaxSize(2),
            Arbitraries.of("", "", "", "inner"),
            Arbitraries.of(
                0L,
                1_000L,
                1_000_000L,
                999_000_000L,
                61_000_000_000L,
                86_400_000_000_000L,
                -2_000_000L))
        .as(Call.Setting::new);
  }
}
