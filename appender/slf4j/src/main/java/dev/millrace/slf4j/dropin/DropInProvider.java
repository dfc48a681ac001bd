package dev.millrace.slf4j.dropin;

import dev.millrace.log4j.MillraceProvider;

/** The Log4j provider of the drop-in. */
public final class DropInProvider extends MillraceProvider {
  /** Above {@code log4j-to-slf4j} too, which would send calls round in a circle. */
  private static final int PRIORITY = 25;

  public DropInProvider() {
    super(PRIORITY, new DropInWiring());
  }
}
