package dev.opinions.sampling;

import dev.opinions.api.Facet;
import dev.opinions.api.Probabilities;

/** How one facet is distributed in a growing sample of passages, beside the corpus. */
final class Proportions {
  private static final double TOLERANCE = 0.05;

  private final Probabilities passages;
  private final double[] target;
  private final double[] sums;
  private double total;

  Proportions(Facet facet) {
    passages = facet.passages();
    target = facet.distribution().values().stream().mapToDouble(Double::doubleValue).toArray();
    sums = new double[target.length];
  }

  void add(int passage) {
    for (int column = 0; column < sums.length; column++) {
      sums[column] += passages.get(passage, column);
      total += passages.get(passage, column);
    }
  }

  /** Returns how much of a passage is of classes that the sample lacks, from -1 to 1. */
  double need(int passage) {
    double need = 0;
    for (int column = 0; column < sums.length && total > 0; column++) {
      need += passages.get(passage, column) * (target[column] - sums[column] / total);
    }
    return need;
  }

  /**
   * Returns by how much a class would be further from the corpus than is allowed, once a passage
   * has brought the sample to this size. It is 0 if all classes would be close enough.
   */
  double excess(int passage, int size) {
    double added = 0;
    for (int column = 0; column < sums.length; column++) {
      added += passages.get(passage, column);
    }
    double furthest = 0;
    for (int column = 0; column < sums.length && total + added > 0; column++) {
      double share = (sums[column] + passages.get(passage, column)) / (total + added);
      furthest = Math.max(furthest, Math.abs(share - target[column]));
    }
    return Math.max(0, furthest - Math.max(TOLERANCE, 1.0 / size));
  }
}
