package dev.opinions.sampling;

import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Facet;
import dev.opinions.api.Opinion;
import dev.opinions.internal.Work;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The opinions that one call may pick, and what each costs: its tokens, or 1 under a budget in
 * opinions, where no tokens are counted.
 */
final class Candidates {
  private final List<Opinion> opinions;
  private final List<Facet> facets;
  private final double[] relevance;
  private final int @Nullable [] tokens;
  private final int limit;
  private final int count;

  /** At index k, the summed cost of the k cheapest candidates, for as long as that fits. */
  private final int[] leastCost;

  Candidates(Analysis analysis, Budget budget) {
    opinions = analysis.passages().opinions();
    facets = analysis.facets().stream().filter(Candidates::isKnown).toList();
    limit = budget.limit();
    relevance = new double[opinions.size()];
    for (int opinion = 0; opinion < relevance.length; opinion++) {
      relevance[opinion] = analysis.relevance(opinion);
    }
    if (budget.unit() == Budget.Unit.OPINIONS) {
      tokens = null;
      count = opinions.size();
      leastCost = new int[Math.min(limit, count) + 1];
      Arrays.setAll(leastCost, picks -> picks);
    } else {
      tokens = countTokens(analysis, opinions.size());
      int[] rising = Arrays.stream(tokens).filter(cost -> cost <= limit).sorted().toArray();
      count = rising.length;
      leastCost = sumsWithin(rising, limit);
    }
  }

  private static boolean isKnown(Facet facet) {
    for (double share : facet.distribution().values()) {
      if (share > 0) {
        return true;
      }
    }
    return false;
  }

  private static int[] countTokens(Analysis analysis, int size) {
    int[] tokens = new int[size];
    for (int opinion = 0; opinion < size; opinion++) {
      Work.stopIfInterrupted();
      tokens[opinion] = analysis.tokens(opinion);
    }
    return tokens;
  }

  private static int[] sumsWithin(int[] costs, int limit) {
    int[] sums = new int[costs.length + 1];
    int taken = 0;
    for (; taken < costs.length && costs[taken] <= limit - sums[taken]; taken++) {
      sums[taken + 1] = sums[taken] + costs[taken];
    }
    return Arrays.copyOf(sums, taken + 1);
  }

  /** Returns all opinions of the corpus, candidates or not. */
  List<Opinion> opinions() {
    return opinions;
  }

  /** Returns the facets in which some opinion's class is known. The others say nothing. */
  List<Facet> facets() {
    return facets;
  }

  /** Returns the corpus's share of each class, for each of the {@link #facets}. */
  double[][] shares() {
    double[][] shares = new double[facets.size()][];
    for (int facet = 0; facet < shares.length; facet++) {
      shares[facet] =
          facets.get(facet).distribution().values().stream().mapToDouble(share -> share).toArray();
    }
    return shares;
  }

  double relevance(int opinion) {
    return relevance[opinion];
  }

  int cost(int opinion) {
    return tokens == null ? 1 : tokens[opinion];
  }

  boolean contains(int opinion) {
    return cost(opinion) <= limit;
  }

  /** Returns the size above which no sample fits. */
  int maxPicks() {
    return leastCost.length - 1;
  }

  boolean allFit() {
    return maxPicks() == count;
  }

  /** Returns whether so many more picks, were they the cheapest, would still fit. */
  boolean canFit(long spent, int morePicks) {
    return spent + leastCost[morePicks] <= limit;
  }

  int[] mostRelevant(int wanted) {
    return mostRelevant(wanted, opinion -> true);
  }

  int[] mostRelevant(int wanted, IntPredicate filter) {
    return Ranking.top(relevance, wanted, opinion -> contains(opinion) && filter.test(opinion));
  }

  /** Returns the longest start of a sequence of picks that fits. */
  int[] takeWhileFitting(IntSupplier next) {
    int[] picks = new int[maxPicks()];
    long spent = 0;
    for (int step = 0; step < picks.length; step++) {
      Work.stopIfInterrupted();
      picks[step] = next.getAsInt();
      spent += cost(picks[step]);
      if (spent > limit) {
        return Arrays.copyOf(picks, step);
      }
    }
    return picks;
  }
}
