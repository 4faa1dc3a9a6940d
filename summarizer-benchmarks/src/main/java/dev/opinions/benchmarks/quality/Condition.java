package dev.opinions.benchmarks.quality;

import dev.opinions.api.Budget;
import dev.opinions.api.FacetClassifier;
import dev.opinions.api.Sampler;
import dev.opinions.facet.FacetClassifiers;
import dev.opinions.sampling.Samplers;
import dev.opinions.topic.Topics;
import java.util.ArrayList;
import java.util.List;

/**
 * One way to draw a sample, and one row of the tables.
 *
 * @param facets how many of {@link #FACETS} the sampler sees
 */
record Condition(Budget budget, String sampler, int facets) {
  /** The paper's facets, in the order in which its ablation adds them. */
  static final List<FacetClassifier> FACETS =
      List.of(FacetClassifiers.sentiment(), Topics.discover(), FacetClassifiers.emotion());

  private static final List<String> SAMPLERS =
      List.of("random", "coverage", "knapsack", "knapsack-kl", "kde");

  static List<Condition> grid(List<Budget> budgets) {
    List<Condition> grid = new ArrayList<>();
    for (Budget budget : budgets) {
      SAMPLERS.forEach(sampler -> grid.add(new Condition(budget, sampler, FACETS.size())));
    }
    return grid;
  }

  /** Returns KDE with one, two and three facets. */
  static List<Condition> ablation(Budget budget) {
    return List.of(1, 2, 3).stream().map(facets -> new Condition(budget, "kde", facets)).toList();
  }

  Condition baseline() {
    return new Condition(budget, "random", FACETS.size());
  }

  Sampler newSampler() {
    return switch (sampler) {
      case "random" -> Samplers.random(1);
      case "coverage" -> Samplers.coverage();
      case "knapsack" -> Samplers.knapsack();
      case "knapsack-kl" -> Samplers.knapsackKl();
      case "kde" -> Samplers.kde();
      default -> throw new IllegalStateException("There is no sampler " + sampler);
    };
  }

  String size() {
    return budget.unit() == Budget.Unit.TOKENS
        ? budget.limit() + " tokens"
        : "N = " + budget.limit();
  }

  String facetNames() {
    return String.join(" + ", FACETS.stream().limit(facets).map(FacetClassifier::name).toList());
  }
}
