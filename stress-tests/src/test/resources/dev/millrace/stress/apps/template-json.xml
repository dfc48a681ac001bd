<?xml version="1.0" encoding="UTF-8"?>
<!-- Laid over plain/log4j2.xml where JsonTemplateLayout is on the class path. -->
<Configuration status="warn">
  <Appenders>
    <File name="json" fileName="json.log">
      <JsonTemplateLayout eventTemplateUri="classpath:EcsLayout.json"/>
    </File>
  </Appenders>
</Configuration>
