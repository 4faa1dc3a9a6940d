package dev.opinions.sampling;

import dev.opinions.api.Facet;
import dev.opinions.api.Probabilities;

/** How many more opinions of each class a sample may take. */
final class Quotas {
  private static final int NOT_READ = 0;

  private final Probabilities[] tables;
  private final double[][] shares;
  private final int[][] left;

  /** Each opinion's likeliest class plus 2, read when first needed: most opinions never are. */
  private final int[][] likeliest;

  Quotas(Candidates candidates) {
    tables = candidates.facets().stream().map(Facet::opinions).toArray(Probabilities[]::new);
    shares = candidates.shares();
    left = new int[tables.length][];
    likeliest = new int[tables.length][candidates.opinions().size()];
  }

  /** Starts over, for a sample of this size. */
  void reset(int size) {
    for (int facet = 0; facet < tables.length; facet++) {
      left[facet] = byLargestRemainder(shares[facet], size);
    }
  }

  private static int[] byLargestRemainder(double[] shares, int size) {
    int[] quotas = new int[shares.length];
    double[] remainders = new double[shares.length];
    int missing = size;
    for (int column = 0; column < shares.length; column++) {
      double exact = size * shares[column];
      quotas[column] = (int) exact;
      remainders[column] = exact - quotas[column];
      missing -= quotas[column];
    }
    for (int column : Ranking.top(remainders, missing, any -> true)) {
      quotas[column]++;
    }
    return quotas;
  }

  boolean admit(int opinion) {
    for (int facet = 0; facet < tables.length; facet++) {
      int column = classOf(opinion, facet);
      if (column >= 0 && left[facet][column] == 0) {
        return false;
      }
    }
    return true;
  }

  /** Counts an admitted opinion, and returns whether that used up a quota. */
  boolean use(int opinion) {
    boolean usedUp = false;
    for (int facet = 0; facet < tables.length; facet++) {
      int column = classOf(opinion, facet);
      if (column >= 0) {
        usedUp |= --left[facet][column] == 0;
      }
    }
    return usedUp;
  }

  private int classOf(int opinion, int facet) {
    if (likeliest[facet][opinion] == NOT_READ) {
      likeliest[facet][opinion] = tables[facet].likeliest(opinion) + 2;
    }
    return likeliest[facet][opinion] - 2;
  }
}
