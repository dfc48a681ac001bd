package dev.millrace.log4j;

/** Spring Boot starts Log4j with a stopgap configuration, and loads the real one a moment later. */
final class SpringBoot {
  private SpringBoot() {}

  static boolean isPresent() {
    return SpringBoot.class.getResource("/org/springframework/boot/SpringApplication.class")
        != null;
  }
}
