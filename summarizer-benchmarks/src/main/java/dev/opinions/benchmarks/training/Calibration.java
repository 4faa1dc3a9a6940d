package dev.opinions.benchmarks.training;

import dev.opinions.benchmarks.training.FeatureSpace.Row;
import dev.opinions.internal.model.Softmax;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Gives a head for each class the intercepts and common slope that best fit held-out texts. */
final class Calibration {
  private final List<Head> heads;
  private final List<double[]> scores = new ArrayList<>();
  private final List<Integer> truths = new ArrayList<>();
  private final List<Double> weights = new ArrayList<>();

  Calibration(List<Head> heads) {
    this.heads = heads;
  }

  void add(Row row, int truth, double weight) {
    scores.add(heads.stream().mapToDouble(head -> head.score(row)).toArray());
    truths.add(truth);
    weights.add(weight);
  }

  List<Head> fit() {
    int slope = heads.size();
    double[] start = new double[slope + 1];
    start[slope] = 1;
    double[] best = Search.maximise(this::logLikelihood, start);
    return IntStream.range(0, slope)
        .mapToObj(i -> heads.get(i).rescaled(best[slope], best[i]))
        .toList();
  }

  /** Takes the intercepts, followed by the slope. */
  private double logLikelihood(double[] x) {
    double sum = 0;
    double[] adjusted = new double[heads.size()];
    for (int text = 0; text < scores.size(); text++) {
      for (int head = 0; head < adjusted.length; head++) {
        adjusted[head] = x[adjusted.length] * scores.get(text)[head] + x[head];
      }
      sum += weights.get(text) * StrictMath.log(Softmax.of(adjusted)[truths.get(text)]);
    }
    return sum;
  }
}
