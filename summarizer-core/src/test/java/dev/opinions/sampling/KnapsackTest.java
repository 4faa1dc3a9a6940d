package dev.opinions.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Sampler;
import net.jqwik.api.Example;

final class KnapsackTest extends OpinionSamplerContract {

  @Override
  Sampler sampler() {
    return Samplers.knapsack();
  }

  @Example
  void roundsQuotasByLargestRemainder() {
    // 2 × (3/5, 1/5, 1/5) = (1.2, 0.4, 0.4). Plain rounding would leave a place open.
    double[][] facet = {{1, 0, 0}, {1, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}};
    Analysis analysis = TableAnalysis.of(new double[] {1, 0.9, 0.8, 0.7, 0.6}, facet);
    assertThat(rows(analysis, Budget.opinions(2))).containsExactly(0, 4);
  }

  @Example
  void fillsUpByRelevanceWhenTheQuotasBlock() {
    // The second class has a quota of 1, but is nobody's likeliest.
    double[][] facet = {{0.6, 0.4}, {0.6, 0.4}, {0.6, 0.4}};
    Analysis analysis = TableAnalysis.of(new double[] {0.2, 1, 0.5}, facet);
    assertThat(rows(analysis, Budget.opinions(2))).containsExactly(1, 2);
  }

  @Example
  void anUnknownClassUsesNoQuota() {
    // The quotas are (2, 1), and the unknown row leaves both places of the first class open.
    double[][] facet = {{0, 0}, {1, 0}, {1, 0}, {0, 1}};
    Analysis analysis = TableAnalysis.of(new double[] {1, 0.9, 0.8, 0.7}, facet);
    assertThat(rows(analysis, Budget.opinions(3))).containsExactly(0, 1, 2);
  }

  @Example
  void findsALargerSizeThatFitsBeyondOneThatDoesNot() {
    // Size 2 has quotas (2, 0) and (1, 1), and picks rows 0 and 3: 11 tokens. Size 3 has quotas
    // (2, 1) and (2, 1), and picks rows 0, 1 and 2: 3 tokens. Size 4 needs a long row.
    double[][] first = {{1, 0}, {1, 0}, {0, 1}, {1, 0}, {1, 0}};
    double[][] second = {{1, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}};
    Analysis analysis =
        TableAnalysis.of(
            new int[] {1, 1, 1, 10, 10}, new double[] {1, 0.9, 0.8, 0.7, 0.6}, first, second);
    assertThat(rows(analysis, Budget.opinions(2))).containsExactly(0, 3);
    assertThat(rows(analysis, Budget.tokens(10))).containsExactly(0, 1, 2);
  }
}
