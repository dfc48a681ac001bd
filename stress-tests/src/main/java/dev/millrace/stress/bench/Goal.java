package dev.millrace.stress.bench;

import java.math.BigDecimal;

/** How Millrace's figure is set against a peer's, and the bound that the outcome must keep. */
record Goal(Metric metric, Backend peer, Kind kind, double bound) {
  enum Kind {
    /** Millrace's figure over the peer's is at least the bound. */
    TIMES_HIGHER,
    /** The peer's figure over Millrace's is at least the bound. */
    TIMES_LOWER,
    /** Millrace's figure over the peer's is at most the bound. */
    WITHIN,
    /** Millrace's figure less the peer's is under the bound. */
    EXCESS_UNDER,
    /** Millrace's own figure is under the bound. */
    UNDER,
    /** Millrace's figure over the peer's, with no bound. */
    SHOWN
  }

  /** The outcome of one pair of forks. */
  double score(double millrace, double other) {
    return switch (kind) {
      case TIMES_HIGHER, WITHIN, SHOWN -> millrace / other;
      case TIMES_LOWER -> other / millrace;
      case EXCESS_UNDER -> millrace - other;
      case UNDER -> millrace;
    };
  }

  String verdict(double score) {
    boolean met =
        switch (kind) {
          case TIMES_HIGHER, TIMES_LOWER -> score >= bound;
          case WITHIN -> score <= bound;
          case EXCESS_UNDER, UNDER, SHOWN -> score < bound;
        };
    return kind == Kind.SHOWN || Double.isNaN(score) ? "" : met ? "met" : "MISSED";
  }

  String describe(double score) {
    String number = Metric.format(score);
    return Double.isNaN(score)
        ? number
        : switch (kind) {
          case TIMES_HIGHER, WITHIN, SHOWN -> number + "x";
          case TIMES_LOWER -> number + "x lower";
          case EXCESS_UNDER -> number + " more";
          case UNDER -> number;
        };
  }

  String target() {
    String number = BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
    return switch (kind) {
      case TIMES_HIGHER, TIMES_LOWER -> ">= " + number + "x";
      case WITHIN -> "<= " + number + "x";
      case EXCESS_UNDER, UNDER -> "< " + number;
      case SHOWN -> "";
    };
  }
}
