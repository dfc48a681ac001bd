<?xml version="1.0" encoding="UTF-8"?>
<!--
  Files that roll daily and at 100 MB, with warnings on the console too.
  When the ring is full, callers wait. -Dlog.dir chooses the folder.
-->
<Configuration status="warn">
  <Properties>
    <Property name="pattern">%d{ISO8601} %-5level [%t] %logger - %msg%n</Property>
  </Properties>
  <Appenders>
    <RollingFile name="file" fileName="${sys:log.dir:-logs}/app.log"
                 filePattern="${sys:log.dir:-logs}/app-%d{yyyy-MM-dd}-%i.log.gz">
      <PatternLayout pattern="${pattern}"/>
      <Policies>
        <TimeBasedTriggeringPolicy/>
        <SizeBasedTriggeringPolicy size="100 MB"/>
      </Policies>
      <DefaultRolloverStrategy max="20"/>
    </RollingFile>
    <Console name="console">
      <PatternLayout pattern="${pattern}"/>
    </Console>
    <Millrace name="async">
      <AppenderRef ref="file"/>
      <AppenderRef ref="console" level="warn"/>
    </Millrace>
  </Appenders>
  <Loggers>
    <Root level="info">
      <AppenderRef ref="async"/>
    </Root>
  </Loggers>
</Configuration>
