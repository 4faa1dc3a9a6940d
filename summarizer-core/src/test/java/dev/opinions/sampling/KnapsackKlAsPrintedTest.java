package dev.opinions.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Sampler;
import net.jqwik.api.Example;

final class KnapsackKlAsPrintedTest extends OpinionSamplerContract {

  @Override
  Sampler sampler() {
    return Samplers.knapsackKlAsPrinted();
  }

  @Example
  void weighsTheUnscaledDivergenceLessWithEachPick() {
    // The corpus is (0.8, 0.2), and α is 1/2, then 0. Row 0 diverges by ln(1/0.8) = 0.223 and
    // row 1 by 0, so row 1 goes first if it is less than 0.223 behind in relevance.
    double[][] facet = {{1, 0}, {0.8, 0.2}, {0.6, 0.4}};
    assertThat(rows(TableAnalysis.of(new double[] {1, 0.78, 0}, facet), Budget.opinions(2)))
        .containsExactly(1, 0);
    assertThat(rows(TableAnalysis.of(new double[] {1, 0.77, 0}, facet), Budget.opinions(2)))
        .containsExactly(0, 1);
  }

  @Example
  void anUnknownClassIsNoPerfectMatch() {
    double[][] facet = {{0, 0}, {1, 0}, {1, 0}, {0, 1}};
    Analysis analysis = TableAnalysis.of(new double[] {1, 1, 1, 1}, facet);
    assertThat(rows(analysis, Budget.opinions(2))).startsWith(1);
  }
}
