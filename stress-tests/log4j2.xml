<Configuration packages='dev.millrace.stress.faults.plugins'>
  <Appenders><Console name='out'><PatternLayout pattern='%m%n'/></Console></Appenders>
  <Loggers><Root level='debug'><AppenderRef ref='out'/></Root></Loggers>
</Configuration>
