package dev.millrace.stress.sizing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.stress.Launcher;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SizingCommandTest {
  @TempDir Path folder;

  @Test
  void sweepsWithoutTouchingTheServicesFilesOrItsCollector() throws Exception {
    Path logs = Files.createDirectory(folder.resolve("logs"));
    Path old = Files.writeString(logs.resolve("app.log"), "precious");
    Path out = folder.resolve("out");
    try (ServerSocketChannel collector = ServerSocketChannel.open()) {
      collector
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      Path configuration =
          Files.writeString(
              folder.resolve("log4j2.xml"),
              """
              <Configuration xmlns="https://logging.apache.org/xml/ns" status="debug" dest="LOGS/status.log">
                <Appenders>
                  <RollingFile name="file" FileName="LOGS/app.log" filePattern="LOGS/app-%i.log" append="false">
                    <PatternLayout pattern="%m%n"/>
                    <SizeBasedTriggeringPolicy size="1 MB"/>
                    <DefaultRolloverStrategy>
                      <Delete basePath="LOGS"><IfFileName glob="*"/></Delete>
                    </DefaultRolloverStrategy>
                  </RollingFile>
                  <Socket name="collector" host="127.0.0.1" port="PORT"><PatternLayout/></Socket>
                  <Millrace name="async" journal="LOGS/journal">
                    <File name="misplaced" fileName="LOGS/misplaced.log"/>
                    <AppenderRef ref="file"/>
                    <AppenderRef ref="collector"/>
                  </Millrace>
                </Appenders>
                <Loggers><Root level="info"><AppenderRef ref="async"/></Root></Loggers>
              </Configuration>
              """
                  .replace("LOGS", logs.toString())
                  .replace("PORT", String.valueOf(collector.socket().getLocalPort())));

      int exitCode =
          Launcher.run(
              "sizing",
              configuration.toString(),
              "--sizes=128,4096",
              "--policies=drop",
              "--rate=0",
              "--burst=2000",
              "--pause=200",
              "--seconds=0.2",
              "--out=" + out);

      assertThat(exitCode).isZero();
      assertThat(collector.accept()).isNull();
    }
    assertThat(logs.toFile().list()).containsExactly("app.log");
    assertThat(old).hasContent("precious");
    assertThat(out.resolve("README.md"))
        .content()
        .contains("Nothing overflowed from bufferSize=4096 up.");
    assertThat(ImageIO.read(out.resolve("sizing.png").toFile()).getWidth()).isPositive();
  }

  @Test
  void aConfigurationThatCannotBeCopiedIsRefusedWithTheReason() throws Exception {
    Path file = folder.resolve("log4j2.xml");
    Files.writeString(
        file, "<Configuration><Appenders><SpringProfile name='a'/></Appenders></Configuration>");
    assertThatThrownBy(() -> new ScratchConfiguration(file))
        .hasMessageContaining("<SpringProfile> depends on");
    Files.writeString(file, "rootLogger = info");
    assertThatThrownBy(() -> new ScratchConfiguration(file))
        .hasMessageContaining("is not a readable log4j2.xml");
  }
}
