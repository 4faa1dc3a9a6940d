package dev.opinions.sampling;

/** Equation 1 of the paper that {@link Knapsack} cites. The lowest score is picked. */
final class Score {
  /** Closer scores are a tie, so that the order of a floating-point sum decides nothing. */
  static final double TIE = 1e-11;

  /** Stands in for a sample's share or density of zero, whose logarithm is not finite. */
  static final double EPSILON = 1e-10;

  private Score() {}

  static double of(double alpha, double divergence, double relevance) {
    return alpha * divergence + (1 - alpha) * (1 - relevance);
  }

  /** Returns the factor that brings the largest divergence to 1, unless it is mere noise. */
  static double scale(double largestDivergence, double noise) {
    return largestDivergence > noise ? 1 / largestDivergence : 0;
  }
}
