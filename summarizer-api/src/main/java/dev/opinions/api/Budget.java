package dev.opinions.api;

import static java.util.Objects.requireNonNull;

/** The most that a sample may hold. It is never exceeded, and a smaller corpus is no error. */
public record Budget(Unit unit, int limit) {

  /** What a budget counts. */
  public enum Unit {
    OPINIONS,
    TOKENS
  }

  public Budget {
    requireNonNull(unit, "unit");
    if (limit < 1) {
      throw new IllegalArgumentException("A budget must be at least 1, but was " + limit);
    }
  }

  /** Returns a budget on the number of opinions that a sample draws from. */
  public static Budget opinions(int limit) {
    return new Budget(Unit.OPINIONS, limit);
  }

  /** Returns a budget on the summed tokens of the sampled texts. */
  public static Budget tokens(int limit) {
    return new Budget(Unit.TOKENS, limit);
  }
}
