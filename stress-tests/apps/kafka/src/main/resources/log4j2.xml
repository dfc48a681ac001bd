<?xml version="1.0" encoding="UTF-8"?>
<Configuration status="warn">
  <Appenders>
    <File name="file" fileName="logs/app.log">
      <PatternLayout pattern="%d{ISO8601} %-5level [%t] %logger - %msg%n"/>
    </File>
    <Kafka name="kafka" topic="logs" ignoreExceptions="false">
      <PatternLayout pattern="%d{ISO8601} %-5level [%t] %logger - %msg"/>
      <Property name="bootstrap.servers">${sys:kafka.servers}</Property>
      <Property name="linger.ms">0</Property>
      <Property name="max.block.ms">3000</Property>
      <Property name="request.timeout.ms">2000</Property>
      <Property name="delivery.timeout.ms">3000</Property>
      <Property name="timeout.ms">4000</Property>
    </Kafka>
    <Millrace name="local">
      <AppenderRef ref="file"/>
    </Millrace>
    <Millrace name="shipping" overflow="drop">
      <AppenderRef ref="kafka"/>
    </Millrace>
  </Appenders>
  <Loggers>
    <Logger name="org.apache.kafka" level="warn" additivity="false">
      <AppenderRef ref="local"/>
    </Logger>
    <Root level="info">
      <AppenderRef ref="local"/>
      <AppenderRef ref="shipping"/>
    </Root>
  </Loggers>
</Configuration>
