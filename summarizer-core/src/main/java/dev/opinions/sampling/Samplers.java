package dev.opinions.sampling;

import dev.opinions.api.Sampler;
import java.util.List;

/**
 * The built-in samplers. They are immutable and safe to share between threads, and throw {@link
 * java.util.concurrent.CancellationException} if the thread is interrupted.
 *
 * <pre>{@code
 * Sample sample = Samplers.kde().sample(analysis, Budget.tokens(1500));
 * }</pre>
 *
 * <p>These rules hold for the samplers that pick whole opinions:
 *
 * <ul>
 *   <li>Under a token budget, the sample has the largest size whose picks fit. An opinion longer
 *       than the whole budget is no candidate, though it counts in the corpus's distributions. So
 *       the sample is empty only if no opinion fits.
 *   <li>A budget that holds every candidate returns them all, the most relevant first.
 *   <li>Ties go to the opinion that comes first in the analysis, which is ordered by content.
 *   <li>An opinion whose class is unknown in a facet uses no quota there, and adds nothing to that
 *       facet's distribution or histograms.
 * </ul>
 */
public final class Samplers {
  private Samplers() {}

  /**
   * Returns the default sampler. It picks passages, not whole opinions, so that they stand for as
   * much of what the corpus says as the budget allows.
   */
  public static CoverageSampler coverage() {
    return new CoverageSampler(List.of());
  }

  /**
   * Returns the sampler that takes opinions by falling relevance, as long as their likeliest class
   * in each facet is within its quota. If the quotas block, it fills up by relevance.
   */
  public static Sampler knapsack() {
    return new Knapsack(1, candidates -> (shortlist, picks, step, size) -> shortlist.get(0));
  }

  /**
   * Returns {@link #knapsack()} with a choice at each step: of the 20 most relevant opinions that
   * the quotas admit, it takes the one that best trades relevance against the Kullback-Leibler
   * divergence from the corpus. It follows the code of the method's authors.
   */
  public static Sampler knapsackKl() {
    return knapsackKl(KlRule.AUTHORS_CODE);
  }

  /**
   * Returns {@link #knapsackKl()} as the paper's equations 1 and 2 print it: the divergence is the
   * unscaled mean of KL(sample ‖ corpus), and its weight at pick i of N is 1 − i/N.
   */
  public static Sampler knapsackKlAsPrinted() {
    return knapsackKl(KlRule.AS_PRINTED);
  }

  /**
   * Returns the sampler that matches the corpus's histogram of each class's probabilities. It has
   * no quotas, and weighs every opinion at each step.
   */
  public static Sampler kde() {
    return new Kde();
  }

  /** Returns a uniform draw that depends on the seed and the texts, and not on their order. */
  public static Sampler random(long seed) {
    return new RandomDraw(seed);
  }

  private static Sampler knapsackKl(KlRule rule) {
    return new Knapsack(KlChoice.SHORTLIST, candidates -> new KlChoice(candidates, rule));
  }
}
