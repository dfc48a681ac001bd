<?xml version="1.0" encoding="UTF-8"?>
<!--
  A service on event loops. When the ring is full, an event-loop thread drops its line at once
  and every other thread waits. -Dlog.dir chooses the folder.
-->
<Configuration status="warn">
  <Appenders>
    <RollingFile name="file" fileName="${sys:log.dir:-logs}/app.log"
                 filePattern="${sys:log.dir:-logs}/app-%i.log.gz">
      <PatternLayout pattern="%d{ISO8601} %-5level [%t] %logger - %msg%n"/>
      <SizeBasedTriggeringPolicy size="100 MB"/>
    </RollingFile>
    <Millrace name="async" overflow="block">
      <OverflowRule thread="reactor-http-" overflow="drop" maxWait="0ms"/>
      <OverflowRule thread="parallel-" overflow="drop" maxWait="0ms"/>
      <OverflowRule thread="vert.x-eventloop-" overflow="drop" maxWait="0ms"/>
      <AppenderRef ref="file"/>
    </Millrace>
  </Appenders>
  <Loggers>
    <Root level="info">
      <AppenderRef ref="async"/>
    </Root>
  </Loggers>
</Configuration>
