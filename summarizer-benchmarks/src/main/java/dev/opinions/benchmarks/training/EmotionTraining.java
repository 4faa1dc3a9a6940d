package dev.opinions.benchmarks.training;

import static dev.opinions.internal.model.EmotionModel.CLASSES;

import dev.opinions.benchmarks.training.FeatureSpace.Row;
import dev.opinions.internal.model.LinearModel;
import java.util.ArrayList;
import java.util.List;

/** Trains a head for each emotion against the rest, and calibrates them together. */
final class EmotionTraining {
  private static final int MOST_FEATURES = 40_000;
  private static final int MIN_COUNT = 3;
  private static final int INVENTED_COPIES = 8;

  private EmotionTraining() {}

  static LinearModel train(List<Document> documents, List<Document> heldOut) {
    List<Document> training =
        documents.stream().filter(d -> !d.label().emotions().isEmpty()).toList();
    FeatureSpace space = new FeatureSpace(training, MIN_COUNT);
    List<Row> rows = training.stream().map(space::row).toList();
    List<Head> heads = new ArrayList<>();
    for (String emotion : CLASSES) {
      Regression regression = new Regression(space);
      for (int i = 0; i < rows.size(); i++) {
        Labelled label = training.get(i).label();
        int copies = label.source() == Source.INVENTED ? INVENTED_COPIES : 1;
        // One intercept for all: the invented phrases are too few to have their own.
        regression.add(rows.get(i), label.emotions().contains(emotion), Source.GOEMOTIONS, copies);
      }
      heads.add(regression.fit(0.5, 0.5));
    }
    return space.pack(calibrate(heads, space, heldOut), MOST_FEATURES);
  }

  /**
   * A text counts by the inverse root of its class's size, so that rare emotions still get named.
   */
  private static List<Head> calibrate(
      List<Head> heads, FeatureSpace space, List<Document> heldOut) {
    Calibration calibration = new Calibration(heads);
    for (int emotion = 0; emotion < CLASSES.size(); emotion++) {
      List<String> only = List.of(CLASSES.get(emotion));
      List<Document> texts =
          heldOut.stream().filter(d -> d.label().emotions().equals(only)).toList();
      for (Document text : texts) {
        calibration.add(space.row(text), emotion, 1 / Math.sqrt(texts.size()));
      }
    }
    return calibration.fit();
  }
}
