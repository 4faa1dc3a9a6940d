package dev.opinions.benchmarks.sampling;

import dev.opinions.api.Analysis;
import dev.opinions.api.Corpus;
import dev.opinions.api.Facet;
import dev.opinions.api.Opinion;
import dev.opinions.api.Passage;
import dev.opinions.api.Passages;
import dev.opinions.api.Probabilities;
import dev.opinions.api.TokenCounter;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A corpus of numbers, the same for the same size. It has 20 classes of unequal shares in three
 * facets, and as in real reviews the lengths are log-normal and the long opinions are the relevant
 * ones. The texts are mere placeholders.
 */
final class GeneratedAnalysis implements Analysis {
  private final Corpus corpus;
  private final List<Facet> facets;
  private final double[] relevance;
  private final int[] tokens;

  GeneratedAnalysis(int size) {
    SplittableRandom random = new SplittableRandom(size);
    corpus = Corpus.ofTexts(IntStream.range(0, size).mapToObj(row -> "Opinion " + row).toList());
    facets =
        List.of(
            generate(Facet.SENTIMENT, 3, size, random),
            generate(Facet.EMOTION, 7, size, random),
            generate(Facet.TOPIC, 10, size, random));
    tokens = new int[size];
    Arrays.setAll(tokens, row -> 1 + (int) Math.exp(4.2 + 0.8 * random.nextGaussian()));
    double[] terms = Arrays.stream(tokens).mapToDouble(t -> t * random.nextDouble(1, 2)).toArray();
    double most = Arrays.stream(terms).max().orElseThrow();
    relevance = Arrays.stream(terms).map(count -> count / most).toArray();
  }

  private static Facet generate(String name, int classes, int size, SplittableRandom random) {
    Probabilities.Builder builder = Probabilities.builder(size, classes);
    double[] weights = new double[classes];
    for (int row = 0; row < size; row++) {
      Arrays.setAll(weights, column -> Math.exp(2 * random.nextGaussian()) / (column + 1));
      double total = Arrays.stream(weights).sum();
      Arrays.setAll(weights, column -> weights[column] / total);
      builder.set(row, weights);
    }
    Probabilities table = builder.build();
    return Facet.of(
        name, IntStream.range(0, classes).mapToObj(Integer::toString).toList(), table, table);
  }

  @Override
  public double relevance(int opinion) {
    return relevance[opinion];
  }

  @Override
  public int tokens(int opinion) {
    return tokens[opinion];
  }

  @Override
  public TokenCounter tokenCounter() {
    throw new UnsupportedOperationException("Placeholder texts have no tokens to count");
  }

  @Override
  public int indexOf(String opinionId) {
    return Integer.parseInt(opinionId) - 1;
  }

  @Override
  public List<Facet> facets() {
    return facets;
  }

  @Override
  public Optional<Facet> facet(String name) {
    return facets.stream().filter(facet -> name.equals(facet.name())).findAny();
  }

  @Override
  public Corpus corpus() {
    return corpus;
  }

  @Override
  public Passages passages() {
    return new Unsplit(corpus.opinions());
  }

  /** Each opinion is its own only passage. */
  private record Unsplit(List<Opinion> opinions) implements Passages {
    @Override
    public int size() {
      return opinions.size();
    }

    @Override
    public int start(int opinion) {
      return opinion;
    }

    @Override
    public int end(int opinion) {
      return opinion + 1;
    }

    @Override
    public int opinionOf(int passage) {
      return passage;
    }

    @Override
    public Passage get(int passage) {
      return new Passage(opinions.get(passage), false, 0, opinions.get(passage).text().length());
    }

    @Override
    public float[] vector(int passage) {
      throw new UnsupportedOperationException("Placeholder texts have no embeddings");
    }
  }
}
