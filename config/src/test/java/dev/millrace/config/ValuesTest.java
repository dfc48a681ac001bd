package dev.millrace.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
  private final Scene scene = new Scene();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      bufferSize | 0 | 0
      bufferSize | 16k | 16384
      bufferSize | 16 K | 16384
      bufferSize | 16_384 | 16384
      bufferSize | 16,384 | 16384
      bufferSize | 16 384 | 16384
      bufferSize | 1,000,000 | 1000000
      bufferSize | 1.5k | 1536
      bufferSize | 100.0 | 100
      bufferSize | +010 | 10
      bufferSize | 16m | 16777216
      reserve | "64" | 64
      maxBytes | 8 MB | 8 MB
      maxBytes | 8MiB | 8 MB
      maxBytes | 8Mi | 8 MB
      maxBytes | 1.5gb | 1536 MB
      maxBytes | 1.1 KB | 1126 bytes
      journalSize | 65536 | 64 KB
      journalSize | 1g | 1 GB
      maxWait | 0 | 0ms
      maxWait | 1.5s | 1500ms
      maxWait | .5s | 500ms
      maxWait | 250MS | 250ms
      maxWait | 2 seconds | 2s
      maxWait | PT2S | 2s
      maxWait | pt0.25s | 250ms
      maxWait | 50µs | 50us
      maxWait | 1d | 24h
      stallTimeout | 5m | 5min
      overflow | DROP | drop
      overflow | ' print ' | print
      overflow | “drop” | drop
      printTo | SYSTEM_ERR | stderr
      printTo | System.out | stdout
      flushLevel | warning | warn
      flushLevel | false | off
      profile | low_memory | low-memory
      profile | LowLatency | low-latency
      journal | OFF | off
      journal | false | off
      journal | "My Logs" | My Logs
      """)
  void readsWhatPeopleType(String name, String typed, String meant) {
    assertThat(scene.resolveAttribute(name, typed).describe())
        .contains(name + " = " + meant + " (XML attribute " + name + ")");
    assertThat(scene.problems).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      bufferSize | 1.024 | is ambiguous
      bufferSize | 1.000 | is ambiguous
      bufferSize | 1,5k | is ambiguous
      bufferSize | 1,00,000 | is ambiguous
      bufferSize | 1.048.576 | is not a number
      bufferSize | 1.5 | is not a whole number
      bufferSize | -1 | is negative
      bufferSize | 16777217 | is too large: give a number of events from 0 to 16777216
      bufferSize | 18446744073709551626 | is too large
      bufferSize | 8 MB | maxBytes
      bufferSize | 1e6 | unknown unit
      bufferSize | lots | is not a number
      bufferSize | + | is not a number
      maxBytes | 64 | is too small: give a size from 1 KB to 64 GB
      maxBytes | 1 TB | is too large
      maxBytes | 10% | is not a number
      journalSize | 65535 | is too small: give a size from 64 KB to 1 GB
      journalSize | 1025 MB | is too large
      maxWait | 250 | has no unit: write 250ms or 250s
      maxWait | 0,250s | is ambiguous
      maxWait | 25h | at most 24h
      maxWait | PT2562047788016H | is too long
      maxWait | PT-1S | is negative
      maxWait | P1Y | ISO 8601
      maxWait | 0.5ns | finer than a nanosecond
      maxWait | 1m30s | unknown unit
      stallTimeout | 0s | is zero
      overflow | discard | use one of block, drop, print
      printTo | file | use one of stderr, stdout
      flushLevel | severe | is not a level
      profile | fast | low-latency
      journal | true | give a folder
      journal | ${env:DIR}/journal | placeholder
      """)
  void refusesWhatIsAmbiguousOrAbsurd(String name, String typed, String reason) {
    assertThat(scene.resolveAttribute(name, typed)).isEqualTo(Settings.defaults());
    assertThat(scene.problems)
        .singleElement()
        .asString()
        .contains(name + " \"" + typed + "\"", "XML attribute", reason, "(default).");
  }

  @ParameterizedTest
  @CsvSource({
    "off,-1",
    "fatal,100",
    "error,200",
    "warn,300",
    "info,400",
    "debug,500",
    "trace,600",
    "all,2147483647"
  })
  void levelsAreLog4jNumbers(String name, int intLevel) {
    assertThat(scene.resolveAttribute("flushLevel", name).flushLevel()).isEqualTo(intLevel);
  }

  @Test
  void ignoresInvisibleCharacters() {
    assertThat(scene.resolveAttribute("maxBytes", "\ufeff\u00a08\u00a0MB\r\n").maxBytes())
        .isEqualTo(8 * 1024 * 1024);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \r", "\"\"", "' '"})
  void anEmptyValueIsUnset(String empty) {
    assertThat(scene.resolveAttribute("journal", empty)).isEqualTo(Settings.defaults());
    assertThat(scene.problems).isEmpty();
  }

  @Test
  void aTildeIsTheHomeFolder() {
    assertThat(scene.resolveAttribute("journal", "~/journal").journal())
        .isEqualTo(Path.of(System.getProperty("user.home"), "journal"));
  }

  @Test
  void aMessageIsOneShortLine() {
    scene.resolveAttribute("journal", "a\nb\0" + "c".repeat(10_000));
    assertThat(scene.problems)
        .singleElement()
        .asString()
        .contains("is not a path")
        .hasLineCount(1)
        .hasSizeLessThan(300);
  }
}
