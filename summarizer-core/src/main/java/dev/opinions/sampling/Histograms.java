package dev.opinions.sampling;

import dev.opinions.api.Facet;
import dev.opinions.api.Probabilities;
import dev.opinions.internal.Work;
import java.util.ArrayList;
import java.util.List;

/**
 * Each class's density histogram of its probabilities, for the corpus and for a growing sample.
 *
 * <p>The divergence is Σ p·ln(p/q) − p + q over all classes and bins. One more opinion changes one
 * bin per class, so the divergence with it is a base that all opinions share, less its gain: one
 * table look-up per class. The classes of all facets are numbered through, and each opinion has a
 * byte per class for its bin.
 */
final class Histograms {
  private static final int BINS = 19;

  /** The extra bin of an opinion whose class is unknown in the facet. */
  private static final int UNKNOWN = BINS;

  private static final int CELLS = BINS + 1;

  private final List<Span> facets = new ArrayList<>();
  private final int classes;
  private final byte[] bins;
  private final double[] corpusDensity;
  private final int[] sampleCounts;
  private final double[] table;

  /** Σ p·ln p − p, the part of the divergence that no sample changes. */
  private double fixed;

  private double base;
  private double maxGain;
  private double maxRise;

  /** A facet's classes. */
  private record Span(int from, int to, boolean hasUnknowns) {}

  Histograms(List<Facet> facets, int opinions) {
    classes = facets.stream().mapToInt(facet -> facet.classes().size()).sum();
    bins = new byte[Math.multiplyExact(opinions, classes)];
    corpusDensity = new double[classes * CELLS];
    sampleCounts = new int[classes * CELLS];
    table = new double[classes * CELLS];
    int from = 0;
    for (Facet facet : facets) {
      Work.stopIfInterrupted();
      addFacet(facet.opinions(), from);
      from += facet.classes().size();
    }
  }

  private void addFacet(Probabilities facet, int from) {
    int[] counts = new int[facet.classes() * CELLS];
    for (int row = 0; row < facet.rows(); row++) {
      assignBins(facet, row, row * classes + from, counts);
    }
    double unit = (double) BINS / (facet.rows() - counts[UNKNOWN]);
    for (int cell = 0; cell < counts.length; cell++) {
      if (counts[cell] > 0 && cell % CELLS != UNKNOWN) {
        double p = counts[cell] * unit;
        corpusDensity[from * CELLS + cell] = p;
        fixed += p * Math.log(p) - p;
      }
    }
    facets.add(new Span(from, from + facet.classes(), counts[UNKNOWN] > 0));
  }

  private void assignBins(Probabilities facet, int row, int first, int[] counts) {
    boolean unknown = facet.get(row, 0) == 0 && facet.likeliest(row) < 0;
    for (int column = 0; column < facet.classes(); column++) {
      int bin = unknown ? UNKNOWN : Math.min((int) (facet.get(row, column) * BINS), BINS - 1);
      bins[first + column] = (byte) bin;
      counts[column * CELLS + bin]++;
    }
  }

  void addToSample(int opinion) {
    for (int column = 0; column < classes; column++) {
      sampleCounts[column * CELLS + bins[opinion * classes + column]]++;
    }
  }

  /** Fills the table for the next opinion of a sample that holds so many. */
  void prepare(int sampleSize) {
    base = fixed;
    maxGain = 0;
    maxRise = 0;
    for (Span facet : facets) {
      int known = sampleSize - sampleCounts[facet.from() * CELLS + UNKNOWN];
      double[] logs = logDensities(known + 1);
      double[] logsIfUnknown = facet.hasUnknowns() ? logDensities(known) : logs;
      for (int column = facet.from(); column < facet.to(); column++) {
        int first = column * CELLS;
        double terms = sampleTerms(first, logs);
        base += terms;
        if (facet.hasUnknowns()) {
          // The base assumes one more known opinion. An unknown one gains that assumption back.
          table[first + UNKNOWN] = terms - sampleTerms(first, logsIfUnknown);
          maxRise += table[first + UNKNOWN];
        }
        maxGain += Math.max(fillGains(first, logs), table[first + UNKNOWN]);
      }
    }
  }

  /** Returns the largest gain of the class's bins. */
  private double fillGains(int first, double[] logs) {
    double most = 0;
    for (int cell = first; cell < first + BINS; cell++) {
      int count = sampleCounts[cell];
      table[cell] = corpusDensity[cell] * (logs[count + 1] - logs[count]);
      most = table[cell] > most ? table[cell] : most;
    }
    return most;
  }

  /** Returns a class's Σ q − p·ln q. Σ q is the same wherever a sample's opinions fall. */
  private double sampleTerms(int first, double[] logs) {
    boolean empty = logs.length == 1;
    double sum = BINS * ((empty ? 0 : 1) + Score.EPSILON);
    for (int cell = first; cell < first + BINS; cell++) {
      sum -= corpusDensity[cell] * logs[sampleCounts[cell]];
    }
    return sum;
  }

  /** Returns ln q for each count that a bin can have in a sample of this size. */
  private static double[] logDensities(int sampleSize) {
    double unit = (double) BINS / Math.max(sampleSize, 1);
    double[] logs = new double[sampleSize + 1];
    for (int count = 0; count < logs.length; count++) {
      logs[count] = Math.log(count * unit + Score.EPSILON);
    }
    return logs;
  }

  /** Returns by how much the divergence is below the base if this opinion is next: 0 or more. */
  double gain(int opinion) {
    int row = opinion * classes;
    double sum = 0;
    int column = 0;
    // In fours, so that the additions do not all wait for each other.
    for (; column + 3 < classes; column += 4) {
      sum +=
          (lookUp(row, column) + lookUp(row, column + 1))
              + (lookUp(row, column + 2) + lookUp(row, column + 3));
    }
    for (; column < classes; column++) {
      sum += lookUp(row, column);
    }
    return sum;
  }

  private double lookUp(int row, int column) {
    return table[column * CELLS + bins[row + column]];
  }

  double base() {
    return base;
  }

  /**
   * Returns the most that an opinion can gain now, given its gain at any earlier step. A bin's gain
   * only falls as the sample grows, except in the bin of the unknown.
   */
  double gainBound(double earlierGain) {
    return Math.min(earlierGain + maxRise, maxGain);
  }
}
