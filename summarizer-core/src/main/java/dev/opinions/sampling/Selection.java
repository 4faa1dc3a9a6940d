package dev.opinions.sampling;

import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Facet;
import dev.opinions.internal.Work;
import dev.opinions.internal.view.Views;
import dev.opinions.sampling.Pool.Candidate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One run of the coverage sampler: lazy greedy probabilistic set cover (Minoux, "Accelerated greedy
 * algorithms for maximizing submodular set functions"). Each step takes, of the candidates that
 * keep the sentiment shares, the one with the highest gain times merit over cost.
 */
final class Selection {
  /**
   * The more of its opinion a passage leaves out, the likelier it needs that context, and the more
   * a reader must read to check it. So its cost grows with that, up to this factor.
   */
  private static final double MOST_CONTEXT = 4;

  /** Above 1, because a long passage resembles many others without speaking for them. */
  private static final double COST_EXPONENT = 1.2;

  private static final double REPEAT = 0.92;

  /** Keeps merit deciding once the whole audience is covered. */
  private static final double LEAST_GAIN = 1e-9;

  private final Views views;
  private final List<Candidate> candidates;
  private final Reach reach;
  private final boolean countsTokens;
  private final @Nullable Proportions sentiment;
  private final List<Proportions> otherFacets = new ArrayList<>();
  private final double[] appeals;
  private final double[] gainBounds;
  private final BitSet open = new BitSet();
  private final Agenda agenda;
  private final List<Integer> picks = new ArrayList<>();
  private int left;
  private boolean fellShort;

  Selection(Analysis analysis, Views views, Pool pool, Budget budget) {
    this.views = views;
    candidates = pool.candidates;
    reach = new Reach(views, pool);
    countsTokens = budget.unit() == Budget.Unit.TOKENS;
    left = budget.limit();
    sentiment = analysis.facet(Facet.SENTIMENT).map(Proportions::new).orElse(null);
    for (Facet facet : analysis.facets()) {
      // Topics are kept in proportion by the cover itself.
      if (!facet.name().equals(Facet.SENTIMENT) && !facet.name().equals(Facet.TOPIC)) {
        otherFacets.add(new Proportions(facet));
      }
    }
    appeals = new double[candidates.size()];
    gainBounds = new double[appeals.length];
    open.set(0, appeals.length);
    for (int i = 0; i < appeals.length; i++) {
      Candidate candidate = candidates.get(i);
      double tokens = Math.max(1, candidate.tokens());
      double context = Math.min(MOST_CONTEXT, Math.max(1, analysis.tokens(opinionOf(i)) / tokens));
      appeals[i] = candidate.merit() / (Math.pow(tokens, COST_EXPONENT) * context);
    }
    views
        .terms()
        .text()
        .work()
        .forEach(
            "Weighing candidates",
            appeals.length,
            128,
            (from, to) -> {
              for (int i = from; i < to; i++) {
                gainBounds[i] = LEAST_GAIN + reach.gain(i);
              }
            });
    agenda = new Agenda(views, analysis.passages().opinions().size());
  }

  /** Returns the picked passages. */
  int[] run(List<Emphasis.Bound> emphases) {
    for (Emphasis.Bound emphasis : emphases) {
      if (emphasis.required() && picks.stream().noneMatch(emphasis::holds)) {
        take(best(i -> emphasis.holds(passageOf(i))));
      }
    }
    int balanced = picks.size();
    while (!open.isEmpty()) {
      Work.stopIfInterrupted();
      int next = -1;
      for (int rank = 0; rank < Agenda.RANKS && next < 0; rank++) {
        int lowest = rank;
        next = best(i -> agenda.rank(passageOf(i)) <= lowest && excess(i) == 0);
      }
      balanced = next >= 0 ? picks.size() + 1 : balanced;
      // A step out of balance is kept only if later ones lead back.
      take(next >= 0 ? next : leastExcess());
    }
    fellShort = balanced < 0.9 * picks.size();
    return picks.stream().limit(balanced).mapToInt(Integer::intValue).toArray();
  }

  /** Says whether many picks were given up because they broke the sentiment shares. */
  boolean fellShort() {
    return fellShort;
  }

  /** Returns the best open candidate that passes a test, or -1. */
  private int best(IntPredicate allowed) {
    int best = -1;
    double highest = 0;
    for (int i = open.nextSetBit(0); i >= 0; i = open.nextSetBit(i + 1)) {
      // The other facets at most double a score.
      double appeal = appeals[i] * agenda.thrift(passageOf(i));
      if (2 * gainBounds[i] * appeal > highest && allowed.test(i)) {
        appeal *= 1 + need(i);
        if (gainBounds[i] * appeal > highest) {
          gainBounds[i] = LEAST_GAIN + reach.gain(i);
        }
        if (gainBounds[i] * appeal > highest) {
          highest = gainBounds[i] * appeal;
          best = i;
        }
      }
    }
    return best;
  }

  private int leastExcess() {
    return open.stream().reduce((a, b) -> excess(b) < excess(a) ? b : a).orElse(-1);
  }

  private double need(int candidate) {
    double need = 0;
    for (Proportions facet : otherFacets) {
      need += facet.need(passageOf(candidate)) / otherFacets.size();
    }
    return Math.max(-0.9, need);
  }

  private double excess(int candidate) {
    return sentiment == null ? 0 : sentiment.excess(passageOf(candidate), picks.size() + 1);
  }

  private void take(int pick) {
    if (pick < 0) {
      return;
    }
    int passage = passageOf(pick);
    picks.add(passage);
    left -= cost(pick);
    reach.cover(pick);
    agenda.hear(passage);
    otherFacets.forEach(facet -> facet.add(passage));
    if (sentiment != null) {
      sentiment.add(passage);
    }
    open.clear(pick);
    for (int i = open.nextSetBit(0); i >= 0; i = open.nextSetBit(i + 1)) {
      if (cost(i) > left
          || (!countsTokens && opinionOf(i) == opinionOf(pick))
          || (views.polarity(passageOf(i)) == views.polarity(passage)
              && reach.likeness(i, pick) > REPEAT)) {
        open.clear(i);
      }
    }
  }

  private int cost(int candidate) {
    return countsTokens ? candidates.get(candidate).tokens() : 1;
  }

  private int passageOf(int candidate) {
    return candidates.get(candidate).passage();
  }

  private int opinionOf(int candidate) {
    return views.terms().text().opinionOf(passageOf(candidate));
  }
}
