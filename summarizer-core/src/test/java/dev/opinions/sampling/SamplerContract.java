package dev.opinions.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Sample;
import dev.opinions.api.Sampler;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** What every sampler promises, whether it picks whole opinions or passages. */
abstract class SamplerContract {
  private static final String SEED = "20";
  private static final int TRIES = 60;

  abstract Sampler sampler();

  /** Returns an analysis of so many opinions, from 0 to 120, that the seed determines. */
  Analysis analysis(long seed, int size) {
    return Tables.generate(seed, size).analysis();
  }

  @Property(seed = SEED, tries = TRIES)
  void keepsTheBudget(@ForAll("analyses") Analysis analysis, @ForAll("budgets") Budget budget) {
    List<Sample.Pick> picks = sampler().sample(analysis, budget).picks();
    long spent =
        switch (budget.unit()) {
          case OPINIONS -> picks.stream().map(pick -> pick.opinion().id()).distinct().count();
          case TOKENS ->
              picks.stream().mapToLong(p -> analysis.tokenCounter().count(p.text())).sum();
        };
    assertThat(spent).isLessThanOrEqualTo(budget.limit());
  }

  @Property(seed = SEED, tries = TRIES)
  void picksNothingTwice(@ForAll("analyses") Analysis analysis, @ForAll("budgets") Budget budget) {
    assertThat(sampler().sample(analysis, budget).picks())
        .extracting(pick -> pick.opinion().id() + " " + pick.passage())
        .doesNotHaveDuplicates();
  }

  @Property(seed = SEED, tries = TRIES)
  void reportsSharesWithoutNaN(
      @ForAll("analyses") Analysis analysis, @ForAll("budgets") Budget budget) {
    assertThat(sampler().sample(analysis, budget).balance())
        .hasSameSizeAs(analysis.facets())
        .flatMap(balance -> balance.sample().values())
        .allSatisfy(share -> assertThat(share).isBetween(0.0, 1.0));
  }

  @Property(seed = SEED, tries = TRIES)
  void givesTheSameSampleOnTwoThreads(
      @ForAll("analyses") Analysis analysis, @ForAll("budgets") Budget budget) {
    Sampler shared = sampler();
    CompletableFuture<Sample> other =
        CompletableFuture.supplyAsync(() -> shared.sample(analysis, budget));
    assertThat(shared.sample(analysis, budget).picks()).isEqualTo(other.join().picks());
  }

  @Example
  void anEmptyCorpusGivesAnEmptySample() {
    assertThat(sampler().sample(analysis(1, 0), Budget.tokens(700)).picks()).isEmpty();
    assertThat(sampler().sample(analysis(1, 0), Budget.opinions(20)).picks()).isEmpty();
  }

  @Example
  void aCorpusSmallerThanItsBudgetIsNoError() {
    for (int size : new int[] {1, 2, 5}) {
      for (Budget.Unit unit : Budget.Unit.values()) {
        Budget boundless = new Budget(unit, Integer.MAX_VALUE);
        assertThat(sampler().sample(analysis(size, size), boundless).picks()).isNotEmpty();
      }
    }
  }

  @Example
  void stopsOnInterrupt() {
    Analysis analysis = analysis(1, 50);
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> sampler().sample(analysis, Budget.opinions(5)))
          .isInstanceOf(CancellationException.class);
      assertThat(Thread.currentThread().isInterrupted()).isTrue();
    } finally {
      Thread.interrupted();
    }
  }

  @Provide
  final Arbitrary<Analysis> analyses() {
    return Combinators.combine(Arbitraries.longs(), Arbitraries.integers().between(1, 120))
        .as(this::analysis);
  }

  @Provide
  final Arbitrary<Budget> budgets() {
    return Arbitraries.oneOf(
        Arbitraries.integers().between(1, 40).map(Budget::opinions),
        Arbitraries.integers().between(1, 700).map(Budget::tokens));
  }
}
