<?xml version="1.0" encoding="UTF-8"?>
<Configuration status="warn">
  <Appenders>
    <Console name="console">
      <PatternLayout pattern="${spring:spring.application.name} %p %c{1} %m%n"/>
    </Console>
    <File name="file" fileName="audit.log">
      <PatternLayout pattern="%p %m%n"/>
    </File>
    <Millrace name="auditTrail" bufferSize="50">
      <AppenderRef ref="file"/>
    </Millrace>
  </Appenders>
  <Loggers>
    <SpringProfile name="audited">
      <Logger name="shop">
        <AppenderRef ref="auditTrail"/>
      </Logger>
    </SpringProfile>
    <Root level="info">
      <AppenderRef ref="console"/>
    </Root>
  </Loggers>
</Configuration>
