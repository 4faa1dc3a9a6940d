package dev.opinions.api;

import java.util.Locale;

/** Whether something is criticised, merely discussed, or praised. */
public enum Polarity {
  NEGATIVE("Criticised"),
  NEUTRAL("Discussed"),
  POSITIVE("Praised");

  private final String heading;

  Polarity(String heading) {
    this.heading = heading;
  }

  /** Returns the heading under which a report lists points of this polarity. */
  public String heading() {
    return heading;
  }

  /** Returns the name in lower case, as the sentiment facet and JSON spell it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
