<?xml version="1.0" encoding="UTF-8"?>
<!-- Laid over plain/log4j2.xml: its main file is written through a <Millrace> element. -->
<Configuration status="warn">
  <Appenders>
    <Millrace name="async">
      <AppenderRef ref="file"/>
    </Millrace>
  </Appenders>
  <Loggers>
    <Logger name="shop.Orders" level="info" additivity="false">
      <AppenderRef ref="async"/>
    </Logger>
  </Loggers>
</Configuration>
