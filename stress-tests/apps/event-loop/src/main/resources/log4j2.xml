<?xml version="1.0" encoding="UTF-8"?>
<Configuration status="warn">
  <Appenders>
    <Console name="console">
      <PatternLayout pattern="%d %-5level [%t] %logger %X - %msg%n"/>
    </Console>
    <Millrace name="async" bufferSize="64" overflow="block">
      <OverflowRule thread="reactor-http-" overflow="drop" maxWait="0ms"/>
      <AppenderRef ref="console"/>
    </Millrace>
  </Appenders>
  <Loggers>
    <Root level="info">
      <AppenderRef ref="async"/>
    </Root>
  </Loggers>
</Configuration>
