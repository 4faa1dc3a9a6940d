package dev.opinions.sampling;

import dev.opinions.internal.Work;
import java.util.Arrays;
import java.util.function.Function;

/**
 * Algorithms 1 and 2 of Iannicelli et al., "Large Language Models for Token-Efficient and
 * Semantic-Preserving Opinion Summarization": picks within per-class quotas, from a shortlist of
 * the most relevant opinions. As in the authors' code, quotas are rounded by largest remainder, and
 * a blocked sample is filled up by relevance.
 *
 * <p>One size costs a few passes over the relevance scores, and memory is an int per opinion and
 * facet. The quotas change with the size, so a larger sample may fit a token budget where a smaller
 * one does not. Hence every size is tried, from the number of shortest opinions that fit downwards,
 * and each is given up as soon as it cannot fit.
 */
final class Knapsack extends OpinionSampler {
  private final int width;
  private final Function<Candidates, Choice> newChoice;

  /** Chooses within one call of the sampler. Each size that is tried starts again at step 0. */
  @FunctionalInterface
  interface Choice {

    /** Returns the listed opinion to put at {@code picks[step]}, given the picks before it. */
    int from(Shortlist shortlist, int[] picks, int step, int size);
  }

  Knapsack(int width, Function<Candidates, Choice> newChoice) {
    this.width = width;
    this.newChoice = newChoice;
  }

  @Override
  int[] pick(Candidates candidates) {
    Shortlist shortlist = new Shortlist(candidates, width);
    Choice choice = newChoice.apply(candidates);
    int[] picks = new int[candidates.maxPicks()];
    int size = picks.length;
    // This ends at 1 at the latest, because each candidate fits on its own.
    while (!fill(picks, size, candidates, shortlist, choice)) {
      size--;
    }
    return Arrays.copyOf(picks, size);
  }

  private static boolean fill(
      int[] picks, int size, Candidates candidates, Shortlist shortlist, Choice choice) {
    shortlist.reset(size);
    long spent = 0;
    for (int step = 0; step < size; step++) {
      Work.stopIfInterrupted();
      picks[step] =
          shortlist.size() == 0
              ? shortlist.takeBeyondQuotas()
              : shortlist.take(choice.from(shortlist, picks, step, size));
      spent += candidates.cost(picks[step]);
      if (!candidates.canFit(spent, size - step - 1)) {
        return false;
      }
    }
    return true;
  }
}
