package dev.opinions.sampling;

import java.util.Arrays;

/**
 * The histogram bin of each opinion in each class, packed for {@link Kde}'s inner loop. A bin takes
 * five bits, and a long holds twelve classes. Two neighbouring bins form one index into a table of
 * sums, which halves the look-ups.
 */
final class Bins {
  /** The bins of equal width over [0, 1]. */
  static final int COUNT = 19;

  /** The bin of an opinion whose class is unknown in the facet. */
  static final int UNKNOWN = COUNT;

  private static final int BITS = 5;
  private static final int PER_WORD = 12;
  private static final int PAIR = 1 << (2 * BITS);

  /** Indexed by class / 12, then by opinion. */
  private final long[][] words;

  private final double[] pairSums = new double[PER_WORD / 2 * PAIR];

  Bins(int opinions, int classes) {
    words = new long[(classes + PER_WORD - 1) / PER_WORD][opinions];
  }

  static int of(double probability) {
    return Math.min((int) (probability * COUNT), COUNT - 1);
  }

  /** Sets, once, one class's bins for the opinions from {@code first} on. */
  void set(int column, int first, int[] bins, int length) {
    long[] word = words[column / PER_WORD];
    int shift = column % PER_WORD * BITS;
    for (int i = 0; i < length; i++) {
      word[first + i] |= (long) bins[i] << shift;
    }
  }

  int get(int opinion, int column) {
    long word = words[column / PER_WORD][opinion];
    return (int) (word >>> (column % PER_WORD * BITS)) & ((1 << BITS) - 1);
  }

  /** Returns zeros by class and bin, with spare rows that fill the last word. */
  double[][] newTable() {
    return new double[words.length * PER_WORD][UNKNOWN + 1];
  }

  /** Writes, for each opinion, the sum over the classes of the table's value at its bin. */
  void sum(double[][] table, double[] sums) {
    Arrays.fill(sums, 0);
    for (int word = 0; word < words.length; word++) {
      for (int pair = 0; pair < PER_WORD / 2; pair++) {
        int column = word * PER_WORD + 2 * pair;
        fillPair(table[column], table[column + 1], pair * PAIR);
      }
      addLookUps(words[word], pairSums, sums);
    }
  }

  private void fillPair(double[] low, double[] high, int offset) {
    for (int highBin = 0; highBin <= UNKNOWN; highBin++) {
      for (int lowBin = 0; lowBin <= UNKNOWN; lowBin++) {
        pairSums[offset + (highBin << BITS) + lowBin] = low[lowBin] + high[highBin];
      }
    }
  }

  private static void addLookUps(long[] words, double[] pairSums, double[] sums) {
    for (int opinion = 0; opinion < words.length; opinion++) {
      long word = words[opinion];
      sums[opinion] +=
          (lookUp(pairSums, word, 0) + lookUp(pairSums, word, 1))
              + (lookUp(pairSums, word, 2) + lookUp(pairSums, word, 3))
              + (lookUp(pairSums, word, 4) + lookUp(pairSums, word, 5));
    }
  }

  private static double lookUp(double[] pairSums, long word, int pair) {
    return pairSums[pair * PAIR + ((int) (word >>> (2 * BITS * pair)) & (PAIR - 1))];
  }
}
