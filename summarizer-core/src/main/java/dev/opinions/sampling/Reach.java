package dev.opinions.sampling;

import static dev.opinions.api.Polarity.NEGATIVE;
import static dev.opinions.api.Polarity.POSITIVE;

import dev.opinions.internal.Vectors;
import dev.opinions.internal.term.Meanings;
import dev.opinions.internal.view.Views;
import java.util.Arrays;

/**
 * How likely each candidate is to say what each member of the audience says, and how much of the
 * audience is still uncovered. Likeness of meaning and a shared topic raise the chance. Opposite
 * polarity takes it away, since embeddings hardly tell "excellent" from "terrible".
 *
 * <p>The audience's vectors are held by dimension, so that the inner loops are sums of whole arrays
 * which the JVM runs with vector instructions.
 */
final class Reach {
  private static final float MEANING = 1.25f;
  private static final float TOPIC = 0.5f;

  /** What unrelated passages reach by chance. */
  private static final float UNRELATED = 0.15f;

  private final float[][] chances;
  private final float[][] vectors;
  private final float[] uncovered;

  Reach(Views views, Pool pool) {
    Meanings meanings = Meanings.of(views.terms().text());
    int size = pool.audience.length;
    int topics = views.all().stream().mapToInt(view -> view.topic() + 1).max().orElse(0);
    float[][] byDimension = new float[meanings.dimension()][size];
    float[][] byTopic = new float[topics][size];
    float[] positive = new float[size];
    float[] negative = new float[size];
    for (int member = 0; member < size; member++) {
      int passage = pool.audience[member];
      float[] vector = meanings.ofPassage(passage);
      for (int i = 0; i < vector.length; i++) {
        byDimension[i][member] = vector[i];
      }
      for (int view : views.of(passage)) {
        byTopic[views.all().get(view).topic()][member] = topicWeight(views, passage);
      }
      positive[member] = (float) views.leanings().ofPassage(passage, POSITIVE);
      negative[member] = (float) views.leanings().ofPassage(passage, NEGATIVE);
    }
    uncovered = pool.weights.clone();
    chances = new float[pool.candidates.size()][];
    vectors = new float[chances.length][];
    views
        .terms()
        .text()
        .work()
        .forEach(
            "Comparing passages",
            chances.length,
            64,
            (from, to) -> {
              for (int candidate = from; candidate < to; candidate++) {
                int passage = pool.candidates.get(candidate).passage();
                float[] row = new float[size];
                vectors[candidate] = meanings.ofPassage(passage);
                Vectors.addAll(row, byDimension, vectors[candidate], MEANING);
                for (int view : views.of(passage)) {
                  Vectors.add(
                      row,
                      byTopic[views.all().get(view).topic()],
                      TOPIC * topicWeight(views, passage));
                }
                float inFavour = (float) views.leanings().ofPassage(passage, POSITIVE);
                float against = (float) views.leanings().ofPassage(passage, NEGATIVE);
                for (int member = 0; member < size; member++) {
                  float agreement = 1 - inFavour * negative[member] - against * positive[member];
                  row[member] = Math.min(1, Math.max(0, row[member] - UNRELATED)) * agreement;
                }
                // That a passage says what it says is no sign that others do.
                int self = Arrays.binarySearch(pool.audience, passage);
                if (self >= 0) {
                  row[self] *= 0.1f;
                }
                chances[candidate] = row;
              }
            });
  }

  private static float topicWeight(Views views, int passage) {
    return (float) (1 / Math.sqrt(views.of(passage).length));
  }

  /** Returns how much of the audience a candidate would newly cover. It never rises. */
  double gain(int candidate) {
    return Vectors.dot(chances[candidate], uncovered);
  }

  void cover(int candidate) {
    float[] row = chances[candidate];
    for (int member = 0; member < row.length; member++) {
      // Very small floats would slow every later sum.
      uncovered[member] = Math.max(1e-12f, uncovered[member] * (1 - row[member]));
    }
  }

  double likeness(int first, int second) {
    return Vectors.dot(vectors[first], vectors[second]);
  }
}
