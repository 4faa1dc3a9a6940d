package dev.opinions.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** What the samplers of whole opinions promise on top of the common contract. */
abstract class OpinionSamplerContract extends SamplerContract {

  final List<Integer> rows(Analysis analysis, Budget budget) {
    return TableAnalysis.rows(sampler().sample(analysis, budget));
  }

  @Property(seed = "21", tries = 60)
  void fillsABudgetInOpinions(
      @ForAll("analyses") Analysis analysis, @ForAll @IntRange(min = 1, max = 40) int size) {
    assertThat(rows(analysis, Budget.opinions(size)))
        .hasSize(Math.min(size, analysis.corpus().size()));
  }

  @Example
  void passesOverOpinionsLongerThanTheBudget() {
    Analysis analysis = TableAnalysis.of(new int[] {11, 10, 50, 10}, new double[] {1, 0, 1, 0});
    assertThat(rows(analysis, Budget.tokens(10))).singleElement().isIn(1, 3);
    assertThat(rows(analysis, Budget.tokens(9))).isEmpty();
  }

  @Example
  void aBudgetThatHoldsTheCorpusReturnsItByRelevance() {
    Analysis analysis = TableAnalysis.of(new int[] {3, 4, 5}, new double[] {0.5, 1, 0.5});
    assertThat(rows(analysis, Budget.tokens(12))).containsExactly(1, 0, 2);
    assertThat(rows(analysis, Budget.tokens(11))).hasSize(2);
  }

  @Example
  void countsOnlyThePicksTokensUnderABudgetInOpinions() {
    TableAnalysis analysis = Tables.generate(7, 100).analysis();
    List<Integer> picks = rows(analysis, Budget.opinions(5));
    assertThat(analysis.counted()).containsExactlyInAnyOrderElementsOf(picks);
  }
}
