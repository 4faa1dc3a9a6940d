package dev.opinions.benchmarks.training;

import java.util.function.ToDoubleFunction;

/** Tunes a few numbers by steps along one at a time, halving the step when none helps. */
final class Search {
  private static final double SMALLEST_STEP = 0.01;

  private Search() {}

  static double[] maximise(ToDoubleFunction<double[]> quality, double... start) {
    double[] best = start;
    double highest = quality.applyAsDouble(best);
    for (double step = 0.5; step >= SMALLEST_STEP; ) {
      double before = highest;
      for (int move = 0; move < 2 * best.length; move++) {
        double[] next = best.clone();
        next[move / 2] += move % 2 == 0 ? step : -step;
        double value = quality.applyAsDouble(next);
        if (value > highest) {
          highest = value;
          best = next;
        }
      }
      step = highest > before ? step : step / 2;
    }
    return best;
  }
}
