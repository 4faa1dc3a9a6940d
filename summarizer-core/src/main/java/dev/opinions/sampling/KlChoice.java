package dev.opinions.sampling;

import dev.opinions.api.Facet;
import dev.opinions.api.Probabilities;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The choice that makes {@link Knapsack} into Knapsack-KL. A step costs a logarithm per listed
 * opinion and class. Neighbouring sample sizes mostly start alike, so the divergences of the last
 * size tried are kept, and used again for as long as the picks agree.
 */
final class KlChoice implements Knapsack.Choice {
  static final int SHORTLIST = 20;

  private final Candidates candidates;
  private final KlRule rule;
  private final Probabilities[] tables;
  private final double[][] corpus;
  private final double[][] sums;
  private final double[][] sample;
  private final List<Step> steps = new ArrayList<>();
  private int summedPicks;

  private static final class Step {
    final int previousPick;
    int[] listed = {};
    double[] divergences = {};

    Step(int previousPick) {
      this.previousPick = previousPick;
    }
  }

  KlChoice(Candidates candidates, KlRule rule) {
    this.candidates = candidates;
    this.rule = rule;
    tables = candidates.facets().stream().map(Facet::opinions).toArray(Probabilities[]::new);
    corpus = candidates.shares();
    sums = new double[tables.length][];
    sample = new double[tables.length][];
    for (int facet = 0; facet < tables.length; facet++) {
      sums[facet] = new double[corpus[facet].length];
      sample[facet] = new double[corpus[facet].length];
    }
  }

  @Override
  public int from(Shortlist shortlist, int[] picks, int step, int size) {
    Step known = recall(picks, step);
    if (!shortlist.isSameAs(known.listed)) {
      sumUpTo(picks, step);
      known.listed = shortlist.toArray();
      known.divergences = divergences(known.listed);
    }
    double alpha = rule.alpha(step, size);
    int best = -1;
    double lowest = Double.POSITIVE_INFINITY;
    for (int rank = 0; rank < known.listed.length; rank++) {
      int opinion = known.listed[rank];
      double score = Score.of(alpha, known.divergences[rank], candidates.relevance(opinion));
      if (score < lowest - Score.TIE || (score <= lowest + Score.TIE && opinion < best)) {
        lowest = score;
        best = opinion;
      }
    }
    return best;
  }

  private Step recall(int[] picks, int step) {
    if (step == 0) {
      summedPicks = 0;
      for (double[] facet : sums) {
        Arrays.fill(facet, 0);
      }
    }
    int previousPick = step == 0 ? -1 : picks[step - 1];
    if (step == steps.size() || steps.get(step).previousPick != previousPick) {
      steps.subList(step, steps.size()).clear();
      steps.add(new Step(previousPick));
    }
    return steps.get(step);
  }

  private void sumUpTo(int[] picks, int step) {
    for (; summedPicks < step; summedPicks++) {
      for (int facet = 0; facet < tables.length; facet++) {
        addRow(facet, picks[summedPicks], sums[facet]);
      }
    }
  }

  private double[] divergences(int[] listed) {
    double[] divergences = new double[listed.length];
    double largest = 0;
    for (int rank = 0; rank < listed.length; rank++) {
      for (int facet = 0; facet < tables.length; facet++) {
        divergences[rank] += rule.divergence(corpus[facet], sharesWith(listed[rank], facet));
      }
      largest = Math.max(largest, divergences[rank]);
    }
    double scale = rule.scale(largest, tables.length);
    for (int rank = 0; rank < listed.length; rank++) {
      divergences[rank] *= scale;
    }
    return divergences;
  }

  private double[] sharesWith(int opinion, int facet) {
    double[] shares = sample[facet];
    double total = addRow(facet, opinion, shares);
    for (int column = 0; total > 0 && column < shares.length; column++) {
      shares[column] /= total;
    }
    return shares;
  }

  /** Writes the sample's sums plus an opinion's row to {@code result}, and returns their total. */
  private double addRow(int facet, int opinion, double[] result) {
    double total = 0;
    for (int column = 0; column < result.length; column++) {
      result[column] = sums[facet][column] + tables[facet].get(opinion, column);
      total += result[column];
    }
    return total;
  }
}
