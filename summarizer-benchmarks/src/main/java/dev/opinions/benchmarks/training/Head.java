package dev.opinions.benchmarks.training;

import dev.opinions.benchmarks.training.FeatureSpace.Row;
import java.util.Arrays;

/** A linear function of the features of a {@link FeatureSpace}. */
final class Head {
  private final double[] weights;
  private final double bias;

  Head(double[] weights, double bias) {
    this.weights = weights;
    this.bias = bias;
  }

  double weight(int feature) {
    return weights[feature];
  }

  double bias() {
    return bias;
  }

  double score(Row row) {
    double score = bias;
    for (int i = 0; i < row.features().length; i++) {
      score += weights[row.features()[i]] * row.values()[i];
    }
    return score;
  }

  /** Returns the head whose score is this one's times {@code slope}, plus {@code shift}. */
  Head rescaled(double slope, double shift) {
    return new Head(Arrays.stream(weights).map(w -> w * slope).toArray(), bias * slope + shift);
  }

  Head plus(Head other) {
    double[] sums = new double[weights.length];
    Arrays.setAll(sums, feature -> weights[feature] + other.weights[feature]);
    return new Head(sums, bias + other.bias);
  }
}
