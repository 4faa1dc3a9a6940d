package dev.opinions.benchmarks.training;

import dev.opinions.benchmarks.training.FeatureSpace.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.liblinear.LibLinearClassificationTrainer;
import org.tribuo.classification.liblinear.LinearClassificationType;
import org.tribuo.classification.liblinear.LinearClassificationType.LinearType;
import org.tribuo.impl.ArrayExample;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/**
 * A yes-or-no logistic regression, fitted by Tribuo's LibLinear.
 *
 * <p>Features are first stretched by how one-sided they are, after Wang and Manning, "Baselines and
 * Bigrams". Unlike there, the stretch has a floor, and is folded back into the weights. Each source
 * gets an intercept of its own, which is then dropped, so that its words do not learn its share of
 * yeses.
 */
final class Regression {
  private static final Label YES = new Label("yes");
  private static final Label NO = new Label("no");

  private static final double SMOOTHING = 3;
  private static final long SEED = 1;

  private record Case(Row row, boolean yes, Source source) {}

  private final int features;
  private final List<Case> cases = new ArrayList<>();

  Regression(FeatureSpace space) {
    features = space.size();
  }

  /** Adds a case several times, since LibLinear cannot weigh one. */
  void add(Row row, boolean yes, Source source, int copies) {
    for (int copy = 0; copy < copies; copy++) {
      cases.add(new Case(row, yes, source));
    }
  }

  /**
   * Returns the log odds of yes, without an intercept. A lower cost gives smaller weights, and a
   * higher floor treats the features more alike.
   */
  Head fit(double cost, double floor) {
    double[] stretch = stretch(floor);
    LabelFactory labels = new LabelFactory();
    MutableDataset<Label> dataset =
        new MutableDataset<>(new SimpleDataSourceProvenance("opinions", labels), labels);
    String[] names = new String[features];
    Arrays.setAll(names, Integer::toString);
    for (Case each : cases) {
      dataset.add(example(each, names, stretch));
    }
    var solver = new LinearClassificationType(LinearType.L2R_LR_DUAL);
    var model = new LibLinearClassificationTrainer(solver, cost, 100, 0.1, SEED).train(dataset);
    double[] weights = new double[features];
    for (var weight : Objects.requireNonNull(model.getTopFeatures(-1).get(YES.getLabel()))) {
      if (Character.isDigit(weight.getA().charAt(0))) {
        int feature = Integer.parseInt(weight.getA());
        weights[feature] = weight.getB() * stretch[feature];
      }
    }
    return new Head(weights, 0);
  }

  private static ArrayExample<Label> example(Case each, String[] names, double[] stretch) {
    int[] present = each.row().features();
    String[] keys = new String[present.length + 1];
    double[] values = new double[keys.length];
    for (int i = 0; i < present.length; i++) {
      keys[i] = names[present[i]];
      values[i] = each.row().values()[i] * stretch[present[i]];
    }
    keys[present.length] = each.source().name();
    values[present.length] = 1;
    ArrayExample<Label> example = new ArrayExample<>(each.yes() ? YES : NO, keys, values);
    example.reduceByName(Double::sum);
    return example;
  }

  private double[] stretch(double floor) {
    double[][] counts = new double[2][features];
    double[] totals = new double[2];
    for (Case each : cases) {
      int side = each.yes() ? 1 : 0;
      for (int feature : each.row().features()) {
        counts[side][feature]++;
        totals[side]++;
      }
    }
    double mean = (totals[0] + totals[1]) / 2;
    double[] stretch = new double[features];
    for (int feature = 0; feature < features; feature++) {
      double yes = counts[1][feature] * mean / totals[1] + SMOOTHING;
      double no = counts[0][feature] * mean / totals[0] + SMOOTHING;
      stretch[feature] = floor + Math.abs(StrictMath.log(yes / no));
    }
    return stretch;
  }
}
