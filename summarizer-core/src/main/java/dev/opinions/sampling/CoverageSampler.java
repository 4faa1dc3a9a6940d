package dev.opinions.sampling;

import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Sample;
import dev.opinions.api.Sampler;
import dev.opinions.internal.analysis.CorpusAnalysis;
import dev.opinions.internal.view.Views;
import java.util.List;
import java.util.stream.Stream;

/**
 * Picks the passages that stand for most of what a corpus says. Immutable.
 *
 * <ul>
 *   <li>It picks no repeat, no passage that may not be quoted and, while there is anything else, no
 *       empty remark or fragment.
 *   <li>The sample's sentiment shares are within 0.05 of the corpus's, or within one passage if
 *       that is more. It stops short of the budget only to keep that, or when nothing is left.
 *   <li>Each view (a topic with a polarity) that 1% of the opinions hold gets a passage before any
 *       gets a second, as far as the sentiment shares allow.
 *   <li>Under a budget of opinions it takes one passage from each of that many.
 * </ul>
 *
 * <pre>{@code
 * Sampler sampler = Samplers.coverage().weighting("emotion", "fear", 3).requiring("kind", "safety");
 * }</pre>
 */
public final class CoverageSampler implements Sampler {
  private final List<Emphasis> emphases;

  CoverageSampler(List<Emphasis> emphases) {
    this.emphases = emphases;
  }

  /**
   * Returns a sampler for which the passages of a class count so many times, for better or worse.
   */
  public CoverageSampler weighting(String facet, String className, double weight) {
    if (!(weight > 0 && weight <= 1000)) {
      throw new IllegalArgumentException(
          "The weight of %s is %s, but must be above 0 and at most 1000"
              .formatted(className, weight));
    }
    return with(new Emphasis(facet, className, weight, false));
  }

  /**
   * Returns a sampler that starts with a passage of this class, if the corpus has one that may be
   * quoted and fits the budget. This goes before the sentiment shares.
   */
  public CoverageSampler requiring(String facet, String className) {
    return with(new Emphasis(facet, className, 1, true));
  }

  private CoverageSampler with(Emphasis emphasis) {
    return new CoverageSampler(Stream.concat(emphases.stream(), Stream.of(emphasis)).toList());
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalArgumentException if a weighted or required class is not in the analysis
   */
  @Override
  public Sample sample(Analysis analysis, Budget budget) {
    if (analysis.passages().size() == 0) {
      return Sample.ofOpinions(analysis);
    }
    Views views = CorpusAnalysis.viewsOf(analysis);
    List<Emphasis.Bound> bound = emphases.stream().map(emphasis -> emphasis.in(analysis)).toList();
    Pool pool = new Pool(analysis, views, bound, budget);
    Selection selection = new Selection(analysis, views, pool, budget);
    int[] picks = selection.run(bound);
    // The best passages alone may be unable to keep the shares, as where much is neutral.
    if (selection.fellShort() && pool.addPurePassages()) {
      picks = new Selection(analysis, views, pool, budget).run(bound);
    }
    return Sample.ofPassages(analysis, picks, Constituents.count(views, picks));
  }
}
