/** Nothing here makes the JVM resolve Millrace or Log4j: binding SLF4J's service has to. */
module shop {
  requires org.slf4j;
  requires static dev.millrace;
  requires static org.apache.logging.log4j;
  requires static org.apache.logging.log4j.core;

  exports shop;
}
