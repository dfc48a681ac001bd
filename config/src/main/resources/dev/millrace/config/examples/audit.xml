<?xml version="1.0" encoding="UTF-8"?>
<!--
  Two rings. A call to the logger "audit" returns once its line is written, so a killed process
  loses none of them. Other lines take the fast ring. -Dlog.dir chooses the folder.
  Tune by ring, as in millrace.async.overflow: a plain millrace.overflow changes both.
-->
<Configuration status="warn">
  <Properties>
    <Property name="pattern">%d{ISO8601} %-5level [%t] %logger - %msg%n</Property>
  </Properties>
  <Appenders>
    <RollingFile name="auditFile" fileName="${sys:log.dir:-logs}/audit.log"
                 filePattern="${sys:log.dir:-logs}/audit-%d{yyyy-MM-dd}.log">
      <PatternLayout pattern="${pattern}"/>
      <TimeBasedTriggeringPolicy/>
    </RollingFile>
    <RollingFile name="file" fileName="${sys:log.dir:-logs}/app.log"
                 filePattern="${sys:log.dir:-logs}/app-%i.log.gz">
      <PatternLayout pattern="${pattern}"/>
      <SizeBasedTriggeringPolicy size="100 MB"/>
    </RollingFile>
    <Millrace name="audit" profile="audit">
      <AppenderRef ref="auditFile"/>
    </Millrace>
    <Millrace name="async">
      <AppenderRef ref="file"/>
    </Millrace>
  </Appenders>
  <Loggers>
    <Logger name="audit" level="info" additivity="false">
      <AppenderRef ref="audit"/>
    </Logger>
    <Root level="info">
      <AppenderRef ref="async"/>
    </Root>
  </Loggers>
</Configuration>
