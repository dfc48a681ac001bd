<?xml version="1.0" encoding="UTF-8"?>
<!--
  One JSON object a line on standard output, for a container's log collector.
  Needs org.apache.logging.log4j:log4j-layout-template-json.
  If the collector stops reading, the service goes on: lines are dropped, counted and reported.
-->
<Configuration status="warn">
  <Appenders>
    <Console name="stdout" target="SYSTEM_OUT">
      <JsonTemplateLayout eventTemplateUri="classpath:EcsLayout.json"/>
    </Console>
    <Millrace name="async" overflow="drop" maxWait="2ms">
      <AppenderRef ref="stdout"/>
    </Millrace>
  </Appenders>
  <Loggers>
    <Root level="info">
      <AppenderRef ref="async"/>
    </Root>
  </Loggers>
</Configuration>
