package dev.millrace.stress.faults;

import dev.millrace.stress.Flavour;

/** A way in, and the kind of writer behind the ring. */
enum Setup {
  /** The drop-in, with a plain Console. */
  DROP_IN(Flavour.DROP_IN),
  /** The drop-in's jar, with a third-party appender in a {@code <Millrace>}. */
  DROP_IN_THIRD_PARTY(Flavour.DROP_IN),
  /** Log4j's own SLF4J bridge, with a Console in a {@code <Millrace>}. */
  WRAPPED(Flavour.APPENDER),
  /** Log4j's own SLF4J bridge, with a third-party appender in a {@code <Millrace>}. */
  WRAPPED_THIRD_PARTY(Flavour.APPENDER);

  final Flavour flavour;

  Setup(Flavour flavour) {
    this.flavour = flavour;
  }

  boolean isThirdParty() {
    return this == DROP_IN_THIRD_PARTY || this == WRAPPED_THIRD_PARTY;
  }

  /** Settings are written {@code name=value}. */
  Config with(String... settings) {
    return new Config(this, settings);
  }
}
