<configuration>
  <!-- Like the playground's console, a recording holds the program's own log and log()'s lines. -->
  <appender name="program" class="ch.qos.logback.core.ConsoleAppender">
    <encoder><pattern>%msg%n%nopex</pattern></encoder>
  </appender>

  <logger name="org.springframework" level="OFF"/>
  <logger name="org.apache" level="OFF"/>
  <logger name="kafka" level="OFF"/>
  <logger name="com.zaxxer" level="OFF"/>
  <logger name="org.hibernate" level="OFF"/>
  <logger name="state.change.logger" level="OFF"/>
  <logger name="io.github.resilience4j" level="OFF"/>
  <logger name="io.netty" level="OFF"/>
  <logger name="reactor.netty" level="OFF"/>
  <logger name="reactor.core" level="OFF"/>

  <root level="INFO">
    <appender-ref ref="program"/>
  </root>
</configuration>
