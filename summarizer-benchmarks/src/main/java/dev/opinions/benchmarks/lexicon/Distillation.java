package dev.opinions.benchmarks.lexicon;

import dev.opinions.internal.Vectors;
import java.util.ArrayList;
import java.util.List;
import org.ejml.simple.SimpleMatrix;

/**
 * Fits stem vectors whose sum over a sentence imitates the teacher's vector for that sentence.
 *
 * <p>Each stem starts from the teacher's vector for the word alone, shortened if the word is common
 * (Arora, Liang and Ma, "A Simple but Tough-to-Beat Baseline for Sentence Embeddings"). Ridge
 * regression, by coordinate descent, then moves it as far as its sentences justify.
 */
final class Distillation {
  private static final double COMMON_RATE = 1e-3;
  private static final float START_LENGTH = 0.44f;
  private static final float RIDGE = 2;
  private static final int SWEEPS = 12;

  private Distillation() {}

  /** Returns the fitted vectors. The teacher's vectors, which are passed in, are overwritten. */
  static float[][] fit(float[][] stems, double[] rates, int[][] sentences, float[][] targets) {
    center(stems);
    center(targets);
    float[] weights = new float[stems.length];
    List<List<Integer>> uses = new ArrayList<>();
    float[][] fitted = new float[stems.length][stems[0].length];
    for (int stem = 0; stem < stems.length; stem++) {
      weights[stem] = (float) (COMMON_RATE / (COMMON_RATE + rates[stem]));
      Vectors.add(fitted[stem], Vectors.normalize(stems[stem]), START_LENGTH * weights[stem]);
      uses.add(new ArrayList<>());
    }
    // The targets have one length, so a sentence's sum is scaled by its expected length.
    float[] scales = new float[sentences.length];
    for (int sentence = 0; sentence < sentences.length; sentence++) {
      double squares = 0;
      for (int stem : sentences[sentence]) {
        squares += weights[stem] * weights[stem];
        uses.get(stem).add(sentence);
      }
      scales[sentence] = (float) (1 / Math.max(1, Math.sqrt(squares)));
      for (int stem : sentences[sentence]) {
        Vectors.add(targets[sentence], fitted[stem], -scales[sentence]);
      }
    }
    float[][] moves = new float[stems.length][stems[0].length];
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int stem = 0; stem < stems.length; stem++) {
        descend(moves[stem], uses.get(stem), scales, targets);
      }
    }
    for (int stem = 0; stem < stems.length; stem++) {
      Vectors.add(fitted[stem], moves[stem], 1);
    }
    return fitted;
  }

  private static void descend(float[] move, List<Integer> uses, float[] scales, float[][] errors) {
    float[] gradient = new float[move.length];
    Vectors.add(gradient, move, -RIDGE);
    float curvature = RIDGE;
    for (int sentence : uses) {
      Vectors.add(gradient, errors[sentence], scales[sentence]);
      curvature += scales[sentence] * scales[sentence];
    }
    Vectors.add(move, gradient, 1 / curvature);
    for (int sentence : uses) {
      Vectors.add(errors[sentence], gradient, -scales[sentence] / curvature);
    }
  }

  /** Projects the vectors on their principal axes, in which common stems weigh more. */
  static float[][] reduce(float[][] vectors, double[] rates, int dimension) {
    SimpleMatrix all = new SimpleMatrix(vectors);
    SimpleMatrix weighted = all.copy();
    for (int stem = 0; stem < vectors.length; stem++) {
      weighted.setRow(stem, all.getRow(stem).scale(Math.sqrt(rates[stem] + 1e-6)));
    }
    SimpleMatrix axes = all.transpose().mult(weighted).svd().getU().cols(0, dimension);
    SimpleMatrix projected = all.mult(axes);
    float[][] reduced = new float[vectors.length][dimension];
    for (int stem = 0; stem < vectors.length; stem++) {
      for (int i = 0; i < dimension; i++) {
        reduced[stem][i] = (float) projected.get(stem, i);
      }
    }
    return reduced;
  }

  private static void center(float[][] vectors) {
    float[] mean = new float[vectors[0].length];
    for (float[] vector : vectors) {
      Vectors.add(mean, vector, 1f / vectors.length);
    }
    for (float[] vector : vectors) {
      Vectors.add(vector, mean, -1);
    }
  }
}
