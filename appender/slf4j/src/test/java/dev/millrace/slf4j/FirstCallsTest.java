package dev.millrace.slf4j;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FirstCallsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"race", "before", "after"})
  void everyThreadsLinesArriveInOrder(String timing) throws Exception {
    run(timing, "%t %m%n");

    Map<String, List<Integer>> byThread =
        lines().stream()
            .map(line -> line.split(" ", 2))
            .collect(
                groupingBy(line -> line[0], mapping(line -> Integer.valueOf(line[1]), toList())));
    List<Integer> expected = IntStream.range(0, FirstCallsApp.LINES).boxed().toList();
    assertThat(byThread).hasSize(FirstCallsApp.THREADS);
    byThread.forEach((thread, lines) -> assertThat(lines).as(thread).isEqualTo(expected));
  }

  @Test
  void aReplayedLineKeepsItsDetailsAndALateOneItsPlace() throws Exception {
    String output = run("details", "%d{UNIX_MILLIS} %t|%p|%marker|%X|%m|%ex{short.message}|%M%n");

    assertThat(lines())
        .extracting(line -> line.split(" ", 2)[1])
        .containsExactly(
            "other|WARN|mark|{}|1 and 2|thrown|",
            "main|INFO||{}|late||",
            "main|INFO||{}|live||recordOneCallEarlyAndOneLate");
    // The output is the time just after the call, and no replay warning.
    assertThat(Long.parseLong(lines().get(0).split(" ", 2)[0]))
        .isLessThanOrEqualTo(Long.parseLong(output.strip()));
  }

  @Test
  void aLoggerFromTheSubstituteFactoryWorksAfterTheSwitch() throws Exception {
    run("straggler", "%c %M %m%n");

    assertThat(lines()).containsExactly("straggler main kept");
  }

  @Test
  @Tag("slow")
  void aReplayThatNeedsAWaitersLockLetsTheWaiterGo() throws Exception {
    run("deadlock", "%m%n");

    assertThat(lines()).containsExactlyInAnyOrder("recorded", "live");
  }

  private String run(String scenario, String pattern) throws Exception {
    Path configuration =
        Files.writeString(
            folder.resolve("log4j2.xml"),
            """
            <Configuration>
              <Appenders>
                <File name="file" fileName="%s"><PatternLayout pattern="%s"/></File>
              </Appenders>
              <Loggers><Root level="info"><AppenderRef ref="file"/></Root></Loggers>
            </Configuration>
            """
                .formatted(folder.resolve("app.log"), pattern));
    return ProviderJvm.run(
        folder,
        ProviderJvm.CLASS_PATH,
        "-Dlog4j2.configurationFile=" + configuration,
        "-Dslf4j.internal.verbosity=warn",
        "-Dslf4j.provider=" + FirstCallsApp.class.getName(),
        FirstCallsApp.class.getName(),
        scenario);
  }

  private List<String> lines() throws Exception {
    return Files.readAllLines(folder.resolve("app.log"));
  }
}
