package dev.opinions.sampling;

import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Sample;
import dev.opinions.api.Sampler;
import dev.opinions.internal.Work;

/** A sampler of whole opinions. It is asked to choose only when some fit and others do not. */
abstract class OpinionSampler implements Sampler {

  @Override
  public final Sample sample(Analysis analysis, Budget budget) {
    Work.stopIfInterrupted();
    Candidates candidates = new Candidates(analysis, budget);
    int[] picks =
        candidates.allFit() ? candidates.mostRelevant(candidates.maxPicks()) : pick(candidates);
    return Sample.ofOpinions(analysis, picks);
  }

  /** Returns the picks, in order, of the largest sample that fits the budget. */
  abstract int[] pick(Candidates candidates);
}
