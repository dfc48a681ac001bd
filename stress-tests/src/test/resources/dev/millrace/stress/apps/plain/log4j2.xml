<?xml version="1.0" encoding="UTF-8"?>
<Configuration status="warn">
  <Appenders>
    <RollingFile name="file" fileName="app.log" filePattern="app-%i.log">
      <PatternLayout pattern="%d{ISO8601} %-5level [%t] %c{1.} %marker %X - %msg%n" charset="UTF-8"/>
      <SizeBasedTriggeringPolicy size="10 MB"/>
    </RollingFile>
    <File name="located" fileName="located.log">
      <PatternLayout pattern="%d{HH:mm:ss,SSS} %C.%M(%F:%L) %m" charset="UTF-8"/>
    </File>
    <File name="json" fileName="json.log">
      <PatternLayout pattern="{&quot;message&quot;:&quot;%enc{%m}{JSON}&quot;}%n" charset="UTF-8"/>
    </File>
  </Appenders>
  <Loggers>
    <Logger name="shop.located" additivity="false">
      <AppenderRef ref="located"/>
    </Logger>
    <Logger name="shop.json" additivity="false">
      <AppenderRef ref="json"/>
    </Logger>
    <Root level="info">
      <AppenderRef ref="file"/>
    </Root>
  </Loggers>
</Configuration>
