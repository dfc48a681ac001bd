package dev.millrace.slf4j;

import static java.io.File.pathSeparator;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOP_FallbackServiceProvider;
import org.slf4j.nop.NOPServiceProvider;
import org.slf4j.spi.SLF4JServiceProvider;

class RivalProvidersTest {
  @TempDir Path folder;

  @BeforeEach
  void registerRivals() throws Exception {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.write(
        services.resolve(SLF4JServiceProvider.class.getName()),
        List.of(NOPServiceProvider.class.getName(), Unknown.class.getName()));
  }

  @Test
  void oneMessageNamesTheMendWhicheverProviderWins() throws Exception {
    for (String classPath :
        List.of(
            folder + pathSeparator + ProviderJvm.CLASS_PATH,
            ProviderJvm.CLASS_PATH + pathSeparator + folder)) {
      assertThat(ProviderJvm.run(folder, classPath, Unknown.class.getName()))
          .containsOnlyOnce("Millrace: ")
          .contains("<groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId>")
          .contains("test-classes/, which holds " + Unknown.class.getName());
    }
  }

  @Test
  void aUserWhoChoseGetsNoMessage() throws Exception {
    String output =
        ProviderJvm.run(
            folder,
            folder + pathSeparator + ProviderJvm.CLASS_PATH,
            "-Dslf4j.provider=" + MillraceServiceProvider.class.getName(),
            Unknown.class.getName());

    assertThat(output).contains("MillraceLoggerFactory").doesNotContain("Millrace: ");
  }

  @Test
  void underSpringBootLogbackIsExcludedByItsStarter() {
    String logback = "ch.qos.logback.classic.spi.LogbackServiceProvider";

    assertThat(RivalProviders.artifactOf(logback, true)).endsWith(":spring-boot-starter-logging");
    assertThat(RivalProviders.artifactOf(logback, false)).endsWith(":logback-classic");
  }

  public static final class Unknown extends NOP_FallbackServiceProvider {
    public static void main(String[] args) {
      System.out.println(LoggerFactory.getILoggerFactory().getClass());
    }
  }
}
