package dev.opinions.sampling;

/** The two readings of Knapsack-KL, which differ in the divergence and in its weight α. */
enum KlRule {
  AUTHORS_CODE {
    @Override
    double alpha(int step, int size) {
      return Math.min(0.6 + 0.05 * step, 0.85);
    }

    @Override
    double divergence(double[] corpus, double[] sample) {
      return kl(corpus, sample) / corpus.length;
    }

    @Override
    double scale(double largestDivergence, int facets) {
      return Score.scale(largestDivergence, Score.TIE);
    }
  },

  AS_PRINTED {
    @Override
    double alpha(int step, int size) {
      return 1 - (step + 1.0) / size;
    }

    @Override
    double divergence(double[] corpus, double[] sample) {
      for (double share : sample) {
        if (share > 0) {
          return kl(sample, corpus);
        }
      }
      // An empty sum would make a sample of unknown classes a perfect match. It gets the worst
      // that any sample can have instead: that of the rarest class alone.
      double rarest = 1;
      for (double share : corpus) {
        rarest = share > 0 ? Math.min(rarest, share) : rarest;
      }
      return -Math.log(rarest);
    }

    @Override
    double scale(double largestDivergence, int facets) {
      return 1.0 / Math.max(facets, 1);
    }
  };

  /** Returns the weight of the divergence at a step, from 0, of a sample of this size. */
  abstract double alpha(int step, int size);

  /** Returns one facet's divergence. The sample's shares are all 0 while no class is known. */
  abstract double divergence(double[] corpus, double[] sample);

  /** Returns the factor for the divergences, summed over the facets, of one step's candidates. */
  abstract double scale(double largestDivergence, int facets);

  private static double kl(double[] p, double[] q) {
    double sum = 0;
    for (int column = 0; column < p.length; column++) {
      if (p[column] > 0) {
        sum += p[column] * Math.log(p[column] / Math.max(q[column], Score.EPSILON));
      }
    }
    return sum;
  }
}
