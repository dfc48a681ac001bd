<?xml version="1.0" encoding="UTF-8"?>
<!-- An ordinary Log4j configuration. Nothing in it mentions Millrace. -->
<Configuration status="warn">
  <Appenders>
    <RollingFile name="file" fileName="orders.log" filePattern="orders-%i.log">
      <PatternLayout pattern="%d{yyyy-MM-dd HH:mm:ss.SSS} %-5level [%t] %logger - %msg%n"/>
      <SizeBasedTriggeringPolicy size="32 MB"/>
      <DefaultRolloverStrategy fileIndex="nomax"/>
    </RollingFile>
  </Appenders>
  <Loggers>
    <Root level="info">
      <AppenderRef ref="file"/>
    </Root>
  </Loggers>
</Configuration>
