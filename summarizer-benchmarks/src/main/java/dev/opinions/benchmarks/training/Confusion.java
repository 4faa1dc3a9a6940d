package dev.opinions.benchmarks.training;

import java.util.stream.IntStream;

/** Counts a model's answers against the truth, choosing only among the classes that occur. */
final class Confusion {
  private final int[] truths;
  private final int[] answers;
  private final int[] hits;

  /** Takes each text's true class and its probabilities. */
  Confusion(int[] truth, double[][] probabilities) {
    int classes = probabilities[0].length;
    truths = new int[classes];
    answers = new int[classes];
    hits = new int[classes];
    for (int actual : truth) {
      truths[actual]++;
    }
    for (int i = 0; i < truth.length; i++) {
      double[] row = probabilities[i];
      int answer = present().reduce((a, b) -> row[b] > row[a] ? b : a).orElseThrow();
      answers[answer]++;
      hits[answer] += answer == truth[i] ? 1 : 0;
    }
  }

  double balancedAccuracy() {
    return present().mapToDouble(c -> (double) hits[c] / truths[c]).average().orElseThrow();
  }

  double macroF1() {
    return present()
        .mapToDouble(c -> 2.0 * hits[c] / (truths[c] + answers[c]))
        .average()
        .orElseThrow();
  }

  private IntStream present() {
    return IntStream.range(0, truths.length).filter(c -> truths[c] > 0);
  }
}
