package dev.opinions.sampling;

import dev.opinions.api.Probabilities;
import dev.opinions.internal.Work;

/** One facet's density histograms, one for each class, of the corpus and of a growing sample. */
final class Histograms {
  /** So many rows stay in the cache while their columns are read one by one. */
  private static final int BLOCK = 256;

  private final Bins bins;
  private final int firstClass;
  private final double[][] corpus;

  /** For each class, the part of its divergence that no sample changes: Σ p·ln p − p. */
  private final double[] fixed;

  private final int[][] sample;
  private int known;

  /** Also fills in this facet's classes of {@code bins}, from {@code firstClass} on. */
  Histograms(Probabilities table, Bins bins, int firstClass) {
    this.bins = bins;
    this.firstClass = firstClass;
    corpus = new double[table.classes()][Bins.COUNT];
    fixed = new double[table.classes()];
    sample = new int[table.classes()][Bins.COUNT];
    int[][] counts = countBins(table);
    for (int column = 0; column < counts.length; column++) {
      double unit = (double) Bins.COUNT / (table.rows() - counts[column][Bins.UNKNOWN]);
      for (int bin = 0; bin < Bins.COUNT; bin++) {
        double p = counts[column][bin] * unit;
        corpus[column][bin] = p;
        fixed[column] += p > 0 ? p * Math.log(p) - p : 0;
      }
    }
  }

  private int[][] countBins(Probabilities table) {
    int[][] counts = new int[table.classes()][Bins.UNKNOWN + 1];
    boolean[] unknown = new boolean[BLOCK];
    int[] block = new int[BLOCK];
    for (int first = 0; first < table.rows(); first += BLOCK) {
      Work.stopIfInterrupted();
      int length = Math.min(BLOCK, table.rows() - first);
      for (int i = 0; i < length; i++) {
        unknown[i] = isUnknown(table, first + i);
      }
      for (int column = 0; column < counts.length; column++) {
        int[] count = counts[column];
        for (int i = 0; i < length; i++) {
          block[i] = unknown[i] ? Bins.UNKNOWN : Bins.of(table.get(first + i, column));
          count[block[i]]++;
        }
        bins.set(firstClass + column, first, block, length);
      }
    }
    return counts;
  }

  private static boolean isUnknown(Probabilities table, int row) {
    for (int column = 0; column < table.classes(); column++) {
      if (table.get(row, column) > 0) {
        return false;
      }
    }
    return true;
  }

  void add(int opinion) {
    if (bins.get(opinion, firstClass) != Bins.UNKNOWN) {
      known++;
      for (int column = 0; column < sample.length; column++) {
        sample[column][bins.get(opinion, firstClass + column)]++;
      }
    }
  }

  /** Writes each class's divergence, were one more opinion to fall in each of its bins. */
  void writeDivergences(double[][] table) {
    double[] logsNow = logDensities(known);
    double[] logsNext = logDensities(known + 1);
    for (int column = 0; column < sample.length; column++) {
      double[] p = corpus[column];
      int[] counts = sample[column];
      double[] byBin = table[firstClass + column];
      double beforeBin = divergence(column, logsNext, known + 1);
      for (int bin = 0; bin < Bins.COUNT; bin++) {
        byBin[bin] = beforeBin - p[bin] * (logsNext[counts[bin] + 1] - logsNext[counts[bin]]);
      }
      byBin[Bins.UNKNOWN] = divergence(column, logsNow, known);
    }
  }

  /** Returns Σ p·ln(p/q) − p + q. Σ q is the same wherever a sample's opinions fall. */
  private double divergence(int column, double[] logDensities, int sampleSize) {
    double sum = fixed[column] + Bins.COUNT * (Math.min(sampleSize, 1) + Score.EPSILON);
    for (int bin = 0; bin < Bins.COUNT; bin++) {
      sum -= corpus[column][bin] * logDensities[sample[column][bin]];
    }
    return sum;
  }

  /** Returns ln q for each count that a bin can have in a sample of this size. */
  private static double[] logDensities(int sampleSize) {
    double unit = (double) Bins.COUNT / Math.max(sampleSize, 1);
    double[] logs = new double[sampleSize + 1];
    for (int count = 0; count < logs.length; count++) {
      logs[count] = Math.log(count * unit + Score.EPSILON);
    }
    return logs;
  }
}
