package dev.opinions.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.Budget;
import dev.opinions.api.Sampler;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

final class NaiveTwinTest {

  @Property(seed = "1", tries = 200)
  void knapsack(@ForAll("tables") Tables tables, @ForAll("budgets") Budget budget) {
    assertThat(rows(Samplers.knapsack(), tables, budget))
        .isEqualTo(new NaiveSamplers(tables, budget).knapsack());
  }

  @Property(seed = "2", tries = 100)
  void knapsackKl(@ForAll("tables") Tables tables, @ForAll("budgets") Budget budget) {
    assertThat(rows(Samplers.knapsackKl(), tables, budget))
        .isEqualTo(new NaiveSamplers(tables, budget).knapsackKl());
  }

  @Property(seed = "3", tries = 100)
  void knapsackKlAsPrinted(@ForAll("tables") Tables tables, @ForAll("budgets") Budget budget) {
    assertThat(rows(Samplers.knapsackKlAsPrinted(), tables, budget))
        .isEqualTo(new NaiveSamplers(tables, budget).knapsackKlAsPrinted());
  }

  @Property(seed = "4", tries = 300)
  void kde(@ForAll("tables") Tables tables, @ForAll("budgets") Budget budget) {
    assertThat(rows(Samplers.kde(), tables, budget))
        .isEqualTo(new NaiveSamplers(tables, budget).kde());
  }

  private static List<Integer> rows(Sampler sampler, Tables tables, Budget budget) {
    return TableAnalysis.rows(sampler.sample(tables.analysis(), budget));
  }

  /** The larger corpora outlast a shortlist's first queue, and fill more than a block of bins. */
  @Provide
  Arbitrary<Tables> tables() {
    return Combinators.combine(
            Arbitraries.longs(), Arbitraries.of(1, 2, 3, 5, 8, 13, 20, 30, 45, 70, 120, 270))
        .as(Tables::generate)
        .withoutEdgeCases();
  }

  @Provide
  Arbitrary<Budget> budgets() {
    return Arbitraries.oneOf(
        Arbitraries.integers().between(1, 25).map(Budget::opinions),
        Arbitraries.integers().between(1, 80).map(Budget::tokens));
  }
}
