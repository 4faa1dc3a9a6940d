package dev.opinions.internal.model;

import java.util.List;

/** Emotion from a head for each class. An opinion's scores are summed over its passages. */
public final class EmotionModel implements OpinionModel {
  public static final String FILE = "emotion.bin";
  public static final List<String> CLASSES =
      List.of("anger", "disgust", "fear", "joy", "neutral", "sadness", "surprise");

  private final LinearModel model;

  /** Takes a model whose heads follow {@link #CLASSES}. */
  public EmotionModel(LinearModel model) {
    this.model = model;
  }

  /** Returns the model in the jar, which the first call loads. */
  public static EmotionModel embedded() {
    return Embedded.MODEL;
  }

  @Override
  public List<String> classes() {
    return CLASSES;
  }

  @Override
  public Reading read() {
    return new Reading() {
      private final double[] totals = new double[model.heads()];
      private int length;

      @Override
      public double[] add(Cue[] cues, double emphasis) {
        double[] sums = model.sums(cues, 0, cues.length);
        for (int head = 0; head < sums.length; head++) {
          totals[head] += emphasis * sums[head];
        }
        length += cues.length;
        return probabilities(sums, cues.length);
      }

      @Override
      public double[] pooled() {
        return probabilities(totals, length);
      }
    };
  }

  private double[] probabilities(double[] sums, int length) {
    double[] scores = new double[sums.length];
    for (int head = 0; head < sums.length; head++) {
      scores[head] = model.score(head, sums[head], length);
    }
    return Softmax.of(scores);
  }

  private static final class Embedded {
    static final EmotionModel MODEL = new EmotionModel(ModelFile.embedded(FILE));
  }
}
