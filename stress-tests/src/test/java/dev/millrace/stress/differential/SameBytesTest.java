package dev.millrace.stress.differential;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.Tag;

/** The same calls under a set clock give the same bytes as synchronous Log4j. */
class SameBytesTest {
  /** {@code -Ddifferential.scale=N} generates N times as many patterns and calls. */
  private static final int SCALE = Integer.getInteger("differential.scale", 1);

  @Example
  void withThreadLocals() throws Exception {
    compare(comparison("thread-locals").property("log4j2.enableThreadlocals", true), 30);
  }

  @Example
  void withoutThreadLocals() throws Exception {
    compare(comparison("no-thread-locals").property("log4j2.enableThreadlocals", false), 6);
  }

  @Example
  @Tag("slow")
  void withTheGarbageFreeMapAndNoDirectEncoders() throws Exception {
    Comparison comparison =
        comparison("garbage-free")
            .property("log4j2.garbagefreeThreadContextMap", true)
            .property("log4j2.enableDirectEncoders", false);
    List<Call> calls = Calls.edgesAnd(200 * SCALE);
    // Only here is stock an oracle for this: its direct encoder breaks a pair at a chunk's end.
    calls.add(Calls.plain("pairs {}", "😀a".repeat(2100)));
    comparison
        .play(List.of(Layouts.scene("common", Layouts.COMMON, calls)))
        .assertSameFiles("common");
  }

  /** {@code -Ddifferential.patterns=FILE} names a file with one pattern a line, up to any tab. */
  @Example
  void patternsFromAFile() throws Exception {
    String file = System.getProperty("differential.patterns");
    Assume.that(file != null);
    List<String> layouts =
        Files.readAllLines(Path.of(file)).stream()
            .map(line -> Scene.pattern(line.split("\t", 2)[0]))
            .toList();
    comparison("file")
        .play(List.of(Layouts.scene("file", layouts, Calls.edgesAnd(100 * SCALE))))
        .assertSameFiles("file");
  }

  private static Comparison comparison(String name) {
    return new Comparison(name).library("boot-converters");
  }

  private static void compare(Comparison comparison, int patterns) throws Exception {
    List<Call> calls = Calls.edgesAnd(70 * SCALE);
    List<String> generated = Calls.sample(Layouts.generated(), patterns * SCALE);
    comparison.play(
        List.of(
            Layouts.scene("common", Layouts.COMMON, calls),
            Layouts.scene("unusual", Layouts.UNUSUAL, calls),
            Layouts.scene("generated", generated, calls)));

    comparison.assertSameFiles("common");
    comparison.assertSameFiles("unusual");
    comparison.assertSameFiles("generated");
    // The messageParameter resolver fails on a broken argument; stock loses that line too.
    assertThat(comparison.stderr().lines().filter(line -> line.startsWith("Millrace: ")))
        .allMatch(line -> line.contains("ConcurrentModificationException"));
    assertThat(comparison.rings(Side.DROP_IN, "common")).containsExactly("default 16384");
    assertThat(comparison.rings(Side.APPENDER, "common")).hasSameSizeAs(Layouts.COMMON);
    for (Side side : List.of(Side.DROP_IN, Side.APPENDER)) {
      assertThat(comparison.slowRoutes(side, "common")).isEmpty();
      assertThat(comparison.slowRoutes(side, "unusual")).anyMatch(why -> why.contains("<Replace>"));
      assertThat(comparison.slowRoutes(side, "generated"))
          .filteredOn(why -> why.contains("is laid out on the calling thread"))
          .hasSizeLessThanOrEqualTo(generated.size() / 2);
    }
  }
}
