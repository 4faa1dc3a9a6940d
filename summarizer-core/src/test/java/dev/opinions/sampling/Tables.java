package dev.opinions.sampling;

import java.util.Arrays;
import java.util.Random;

/** The numbers of a generated corpus, full of what samplers trip over: ties, zeros and unknowns. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Tables(long seed, int[] tokens, double[] relevance, double[][][] facets) {

  static Tables generate(long seed, int size) {
    Random random = new Random(seed);
    int levels = random.nextBoolean() ? 4 : 1_000_000;
    int spread = 1 + random.nextInt(40);
    double[] relevance = new double[size];
    int[] tokens = new int[size];
    for (int row = 0; row < size; row++) {
      relevance[row] = random.nextInt(levels + 1) / (double) levels;
      tokens[row] = 1 + random.nextInt(1 + (int) (spread * (0.3 + relevance[row])));
    }
    double[][][] facets = new double[random.nextInt(5)][][];
    Arrays.setAll(facets, facet -> facet(random, relevance));
    return new Tables(seed, tokens, relevance, facets);
  }

  private static double[][] facet(Random random, double[] relevance) {
    int classes = random.nextInt(9);
    double unknownShare = new double[] {0, 0, 0, 0.3, 0.3, 1}[random.nextInt(6)];
    double zeroShare = random.nextInt(3) / 2.0;
    // Where the relevant opinions share a class, the quotas reach far down the ranking.
    boolean followsRelevance = random.nextBoolean();
    double[][] rows = new double[relevance.length][classes];
    for (int row = 0; row < rows.length && classes > 0; row++) {
      if (random.nextDouble() >= unknownShare) {
        double[] weights = rows[row];
        Arrays.setAll(weights, c -> random.nextDouble() < zeroShare ? 0 : random.nextDouble());
        double position = followsRelevance ? relevance[row] : Math.pow(random.nextDouble(), 2);
        weights[Math.min((int) (position * classes), classes - 1)] += 1;
        double total = Arrays.stream(weights).sum();
        Arrays.setAll(weights, c -> weights[c] / total);
      }
    }
    return rows;
  }

  TableAnalysis analysis() {
    return TableAnalysis.of(tokens, relevance, facets);
  }

  @Override
  public String toString() {
    return "Tables.generate(" + seed + "L, " + tokens.length + ")";
  }
}
