package dev.opinions.sampling;

import dev.opinions.api.Facet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The KDE strategy of the paper that {@link Knapsack} cites, with the details of the authors' code:
 * each step picks the opinion that best trades relevance against the divergence between the
 * corpus's histograms and the sample's.
 *
 * <p>A candidate changes one bin per class. So a step works out each class's divergence for each
 * bin, and a candidate's divergence is a sum of look-ups. Time is picks × opinions × classes, and
 * memory is under a byte per opinion and class, plus 16 per opinion. The picks do not depend on the
 * sample's size, so a token budget takes one run.
 */
final class Kde extends OpinionSampler {

  @Override
  int[] pick(Candidates candidates) {
    return candidates.takeWhileFitting(new Run(candidates)::next);
  }

  private static final class Run {
    private final Candidates candidates;
    private final Bins bins;
    private final List<Histograms> histograms = new ArrayList<>();
    private final double[][] divergenceByBin;
    private final double[] divergences;

    /** The opinions that are too long or already picked. */
    private final BitSet excluded = new BitSet();

    private int step;

    Run(Candidates candidates) {
      this.candidates = candidates;
      int opinions = candidates.opinions().size();
      int classes = candidates.facets().stream().mapToInt(facet -> facet.classes().size()).sum();
      bins = new Bins(opinions, classes);
      int firstClass = 0;
      for (Facet facet : candidates.facets()) {
        histograms.add(new Histograms(facet.opinions(), bins, firstClass));
        firstClass += facet.classes().size();
      }
      divergenceByBin = bins.newTable();
      divergences = new double[opinions];
      for (int opinion = 0; opinion < opinions; opinion++) {
        if (!candidates.contains(opinion)) {
          excluded.set(opinion);
        }
      }
    }

    int next() {
      for (Histograms facet : histograms) {
        facet.writeDivergences(divergenceByBin);
      }
      bins.sum(divergenceByBin, divergences);
      // NaN loses every comparison, which keeps a test for exclusion out of the two loops below.
      for (int out = excluded.nextSetBit(0); out >= 0; out = excluded.nextSetBit(out + 1)) {
        divergences[out] = Double.NaN;
      }
      int best = lowestScore(Math.min(0.6 + 0.025 * step++, 0.7), Score.scale(largest()));
      excluded.set(best);
      for (Histograms facet : histograms) {
        facet.add(best);
      }
      return best;
    }

    private double largest() {
      double largest = 0;
      for (double divergence : divergences) {
        if (divergence > largest) {
          largest = divergence;
        }
      }
      return largest;
    }

    private int lowestScore(double alpha, double scale) {
      int best = -1;
      double toBeat = Double.POSITIVE_INFINITY;
      for (int opinion = 0; opinion < divergences.length; opinion++) {
        double score = Score.of(alpha, scale * divergences[opinion], candidates.relevance(opinion));
        if (score < toBeat) {
          toBeat = score - Score.TIE;
          best = opinion;
        }
      }
      return best;
    }
  }
}
