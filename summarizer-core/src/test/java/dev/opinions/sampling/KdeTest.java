package dev.opinions.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Sampler;
import net.jqwik.api.Example;

final class KdeTest extends OpinionSamplerContract {

  @Override
  Sampler sampler() {
    return Samplers.kde();
  }

  @Example
  void coversTheFullestBinAndThenTheEmptyOne() {
    // A bin that the sample lacks costs about 23 times its density in the corpus.
    double[][] facet = {{0, 1}, {1, 0}, {1, 0}, {1, 0}};
    Analysis analysis = TableAnalysis.of(new double[] {1, 0.9, 0.95, 0.9}, facet);
    assertThat(rows(analysis, Budget.opinions(2))).containsExactly(2, 0);
  }

  @Example
  void anUnknownRowFillsNoBinAndDilutesNone() {
    // After row 1 the histograms match. Row 0 leaves them so, and is the most relevant.
    double[][] facet = {{0, 0}, {0.5, 0.5}, {0.5, 0.5}};
    Analysis analysis = TableAnalysis.of(new double[] {1, 0, 0}, facet);
    assertThat(rows(analysis, Budget.opinions(2))).containsExactly(1, 0);
  }

  @Example
  void roundingDecidesNothingAmongPerfectMatches() {
    // After row 0, a known and an unknown row both leave the histogram as it is.
    double[] relevance = new double[4];
    assertThat(
            rows(
                TableAnalysis.of(relevance, new double[][] {{1}, {0}, {1}, {0}}),
                Budget.opinions(3)))
        .containsExactly(0, 1, 2);
    assertThat(
            rows(
                TableAnalysis.of(relevance, new double[][] {{1}, {1}, {0}, {1}}),
                Budget.opinions(3)))
        .containsExactly(0, 1, 2);
  }

  @Example
  void tiesGoToTheLowerIndex() {
    double[][] facet = {{0, 1}, {0, 1}, {1, 0}, {1, 0}};
    Analysis analysis = TableAnalysis.of(new double[4], facet);
    assertThat(rows(analysis, Budget.opinions(3))).containsExactly(0, 2, 1);
  }
}
