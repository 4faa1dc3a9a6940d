package dev.opinions.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Sampler;
import net.jqwik.api.Example;

final class KnapsackKlTest extends OpinionSamplerContract {

  @Override
  Sampler sampler() {
    return Samplers.knapsackKl();
  }

  @Example
  void givesUpRelevanceForACloserMatch() {
    // Row 1 equals the corpus and scores 0.4 × 1. Row 0 has the largest divergence: 0.6 × 1.
    double[][] facet = {{0.9, 0.1}, {0.7, 0.3}, {0.5, 0.5}};
    Analysis analysis = TableAnalysis.of(new double[] {1, 0, 0}, facet);
    assertThat(rows(analysis, Budget.opinions(1))).containsExactly(1);
  }

  @Example
  void zeroProbabilitiesStillRankByRelevance() {
    // Either first pick leaves a class at zero, so relevance decides; the quotas do the rest.
    double[][] facet = {{1, 0}, {1, 0}, {0, 1}, {0, 1}};
    Analysis analysis = TableAnalysis.of(new double[] {0.1, 0.2, 0.9, 1}, facet);
    assertThat(rows(analysis, Budget.opinions(2))).containsExactly(3, 1);
  }
}
