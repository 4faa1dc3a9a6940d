package dev.opinions.api;

import java.util.Arrays;
import java.util.Objects;

/**
 * A table with a row for each opinion or passage and a column for each class of a facet. A row sums
 * to 1, or is all zeros where the class is unknown: an opinion without a rating, say, or in a
 * language that the model cannot read.
 */
public final class Probabilities {
  /** Leaves room for probabilities that were rounded to two decimals. */
  private static final double SUM_TOLERANCE = 0.025;

  private final int rows;
  private final int classes;
  private final double[] values;

  private Probabilities(int rows, int classes, double[] values) {
    this.rows = rows;
    this.classes = classes;
    this.values = values;
  }

  /** Starts a table in which every row is unknown. */
  public static Builder builder(int rows, int classes) {
    return new Builder(rows, classes);
  }

  public int rows() {
    return rows;
  }

  public int classes() {
    return classes;
  }

  public double get(int row, int column) {
    return values[row * classes + Objects.checkIndex(column, classes)];
  }

  /** Returns a copy of one row. */
  public double[] row(int row) {
    Objects.checkIndex(row, rows);
    return Arrays.copyOfRange(values, row * classes, (row + 1) * classes);
  }

  /** Returns the column of a row's likeliest class, the first of equals, or -1 if unknown. */
  public int likeliest(int row) {
    int best = -1;
    double highest = 0;
    for (int column = 0; column < classes; column++) {
      double value = values[row * classes + column];
      if (value > highest) {
        highest = value;
        best = column;
      }
    }
    return best;
  }

  /** Fills a table once. Different rows may be set from different threads. */
  public static final class Builder {
    private final int rows;
    private final int classes;
    private final double[] values;
    private boolean built;

    private Builder(int rows, int classes) {
      if (rows < 0 || classes < 0 || (long) rows * classes > Integer.MAX_VALUE - 8) {
        throw new IllegalArgumentException(
            "A table of %s rows and %s classes must have from 0 to 2 billion cells"
                .formatted(rows, classes));
      }
      this.rows = rows;
      this.classes = classes;
      values = new double[rows * classes];
    }

    /** Copies one row in. Its values must be from 0 to 1, and sum to 1 or to 0. */
    public Builder set(int row, double... probabilities) {
      if (built) {
        throw new IllegalStateException("This table is already built: start another builder");
      }
      double sum = 0;
      for (double p : probabilities) {
        sum += p >= 0 && p <= 1 + 1e-9 ? p : Double.NaN;
      }
      if (probabilities.length != classes || !(sum == 0 || Math.abs(sum - 1) <= SUM_TOLERANCE)) {
        throw new IllegalArgumentException(
            "Expected %s probabilities from 0 to 1 that sum to 1, or zeros for unknown, but got %s"
                .formatted(classes, Arrays.toString(probabilities)));
      }
      System.arraycopy(probabilities, 0, values, Objects.checkIndex(row, rows) * classes, classes);
      return this;
    }

    public Probabilities build() {
      built = true;
      return new Probabilities(rows, classes, values);
    }
  }
}
