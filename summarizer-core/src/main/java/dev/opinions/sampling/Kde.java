package dev.opinions.sampling;

import java.util.Arrays;

/**
 * The KDE strategy of the paper that {@link Knapsack} cites, with the details of the authors' code:
 * each step picks the opinion that best trades relevance against the divergence between the
 * corpus's {@link Histograms} and the sample's.
 *
 * <p>The picks are those of scoring every opinion, but bounds spare most of that work. An opinion
 * is skipped if it would lose even with the gain that it had when last looked up. Scores are scaled
 * by the largest divergence, which may be a skipped opinion's, and so is known only to lie between
 * the largest seen and the base. But a score is linear in the scale, so an opinion that wins at
 * both ends wins throughout. Only when the ends disagree are all opinions looked up.
 *
 * <p>Time is at worst picks × opinions × classes. The picks do not depend on the sample's size, so
 * a token budget takes one run.
 */
final class Kde extends OpinionSampler {

  @Override
  int[] pick(Candidates candidates) {
    return candidates.takeWhileFitting(new Run(candidates)::next);
  }

  private static final class Run {
    /**
     * A perfect match still diverges by rounding and the 1e-10 in each bin, but by less than this.
     */
    private static final double NOISE = 1e-6;

    private final Candidates candidates;
    private final Histograms histograms;
    private final int[] mostRelevant;
    private final boolean[] picked;

    /** Each opinion's gain when it was last looked up. */
    private final double[] gains;

    /** The opinions that this step has not ruled out, by rising index. */
    private final int[] contenders;

    private int contenderCount;

    /** The opinion with the least gain seen. It tends to stay so, which narrows the scale. */
    private int weakest;

    private int step;
    private int firstUnpicked;

    Run(Candidates candidates) {
      this.candidates = candidates;
      int opinions = candidates.opinions().size();
      histograms = new Histograms(candidates.facets(), opinions);
      mostRelevant = candidates.mostRelevant(candidates.maxPicks());
      picked = new boolean[opinions];
      gains = new double[opinions];
      Arrays.fill(gains, Double.POSITIVE_INFINITY);
      contenders = new int[opinions];
      weakest = mostRelevant[0];
    }

    int next() {
      histograms.prepare(step);
      double alpha = Math.min(0.6 + 0.025 * step, 0.7);
      findContenders(alpha);
      int best = lowestScore(alpha, largestSeen());
      if (best != lowestScore(alpha, histograms.base())) {
        lookUpAll();
        best = lowestScore(alpha, largestSeen());
      }
      picked[best] = true;
      histograms.addToSample(best);
      step++;
      return best;
    }

    /** The lowest score is the highest merit: relevance + rate × gain, for a rate in a range. */
    private void findContenders(double alpha) {
      while (picked[mostRelevant[firstUnpicked]]) {
        firstUnpicked++;
      }
      int leader = mostRelevant[firstUnpicked];
      weakest = picked[weakest] ? leader : weakest;
      lookUp(weakest);
      double lowRate = alpha / (1 - alpha) * Score.scale(histograms.base(), NOISE);
      double toBeat = candidates.relevance(leader) + lowRate * lookUp(leader);
      contenderCount = 0;
      for (int opinion = 0; ; opinion++) {
        double highRate = alpha / (1 - alpha) / Math.max(largestSeen(), NOISE);
        opinion = nextHopeful(opinion, highRate, toBeat - NOISE * (1 + highRate));
        if (opinion == picked.length) {
          return;
        }
        contenders[contenderCount++] = opinion;
        double merit = candidates.relevance(opinion) + lowRate * lookUp(opinion);
        if (merit > toBeat) {
          toBeat = merit;
        }
      }
    }

    private int nextHopeful(int from, double rate, double toBeat) {
      for (int opinion = from; opinion < picked.length; opinion++) {
        double merit = candidates.relevance(opinion) + rate * histograms.gainBound(gains[opinion]);
        if (merit >= toBeat && isOpen(opinion)) {
          return opinion;
        }
      }
      return picked.length;
    }

    private void lookUpAll() {
      for (int opinion = 0; opinion < picked.length; opinion++) {
        if (isOpen(opinion)) {
          lookUp(opinion);
        }
      }
    }

    private double lookUp(int opinion) {
      gains[opinion] = histograms.gain(opinion);
      if (gains[opinion] < gains[weakest]) {
        weakest = opinion;
      }
      return gains[opinion];
    }

    private boolean isOpen(int opinion) {
      return !picked[opinion] && candidates.contains(opinion);
    }

    private double largestSeen() {
      return histograms.base() - gains[weakest];
    }

    private int lowestScore(double alpha, double largestDivergence) {
      double scale = Score.scale(largestDivergence, NOISE);
      int best = -1;
      double toBeat = Double.POSITIVE_INFINITY;
      for (int i = 0; i < contenderCount; i++) {
        int opinion = contenders[i];
        double divergence = histograms.base() - gains[opinion];
        double score = Score.of(alpha, scale * divergence, candidates.relevance(opinion));
        if (score < toBeat) {
          toBeat = score - Score.TIE;
          best = opinion;
        }
      }
      return best;
    }
  }
}
