package dev.opinions.api;

/** So many of a corpus's opinions. */
public record Share(int count, int total) {
  /** Below this many opinions a percentage suggests more than is known, so reports show none. */
  public static final int FEWEST_FOR_PERCENTAGES = 20;

  private static final double Z_95 = 1.959964;

  public Share {
    if (count < 0 || count > total) {
      throw new IllegalArgumentException(
          "A count must be from 0 to the total of %s, but was %s".formatted(total, count));
    }
  }

  /** Returns the share from 0 to 1. It is 0 in an empty corpus. */
  public double value() {
    return total == 0 ? 0 : (double) count / total;
  }

  /** Returns the lower end of the 95% Wilson interval, which allows for chance alone. */
  public double low() {
    return count == 0 ? 0 : wilson(-Z_95);
  }

  /** Returns the upper end of the 95% Wilson interval. */
  public double high() {
    return count == total ? 1 : wilson(Z_95);
  }

  private double wilson(double z) {
    double spread = Math.sqrt(count * (1 - value()) + z * z / 4);
    return (count + z * z / 2 + z * spread) / (total + z * z);
  }

  /** Returns "22%", or "2 of 9" in a small corpus. Only none is 0% and only all is 100%. */
  @Override
  public String toString() {
    if (total < FEWEST_FOR_PERCENTAGES) {
      return count + " of " + total;
    }
    long percent = Math.round(100 * value());
    if (percent == 0 && count > 0) {
      return "<1%";
    }
    return percent == 100 && count < total ? ">99%" : percent + "%";
  }
}
