package dev.opinions.sampling;

import dev.opinions.api.Analysis;
import dev.opinions.api.Corpus;
import dev.opinions.api.Facet;
import dev.opinions.api.Opinion;
import dev.opinions.api.Passage;
import dev.opinions.api.Passages;
import dev.opinions.api.Probabilities;
import dev.opinions.api.Sample;
import dev.opinions.api.TokenCounter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** An analysis given as tables. An opinion is one passage, and a token is one word. */
final class TableAnalysis implements Analysis, Passages {
  private final Corpus corpus;
  private final double[] relevance;
  private final List<Facet> facets = new ArrayList<>();
  private final Set<Integer> counted = ConcurrentHashMap.newKeySet();

  /** Takes each facet as rows of probabilities. */
  TableAnalysis(List<String> texts, double[] relevance, double[][]... tables) {
    this.corpus = Corpus.ofTexts(texts);
    this.relevance = relevance;
    for (double[][] rows : tables) {
      int classes = rows.length == 0 ? 0 : rows[0].length;
      Probabilities.Builder builder = Probabilities.builder(rows.length, classes);
      for (int row = 0; row < rows.length; row++) {
        builder.set(row, rows[row]);
      }
      Probabilities table = builder.build();
      List<String> names = IntStream.range(0, classes).mapToObj(c -> "class " + c).toList();
      facets.add(Facet.of("facet " + facets.size(), names, table, table));
    }
  }

  static TableAnalysis of(double[] relevance, double[][]... tables) {
    int[] tokens = new int[relevance.length];
    Arrays.fill(tokens, 1);
    return of(tokens, relevance, tables);
  }

  static TableAnalysis of(int[] tokens, double[] relevance, double[][]... tables) {
    List<String> texts =
        IntStream.range(0, tokens.length)
            .mapToObj(row -> "row" + row + " word".repeat(tokens[row] - 1))
            .toList();
    return new TableAnalysis(texts, relevance, tables);
  }

  /** Returns the indices of a sample's opinions, in the order picked. */
  static List<Integer> rows(Sample sample) {
    return sample.picks().stream().map(p -> sample.analysis().indexOf(p.opinion().id())).toList();
  }

  /** Returns the opinions whose tokens were asked for. */
  Set<Integer> counted() {
    return counted;
  }

  @Override
  public Corpus corpus() {
    return corpus;
  }

  @Override
  public Passages passages() {
    return this;
  }

  @Override
  public List<Facet> facets() {
    return facets;
  }

  @Override
  public Optional<Facet> facet(String name) {
    return facets.stream().filter(facet -> facet.name().equals(name)).findFirst();
  }

  @Override
  public int indexOf(String opinionId) {
    return Integer.parseInt(opinionId) - 1;
  }

  @Override
  public double relevance(int opinion) {
    return relevance[opinion];
  }

  @Override
  public int tokens(int opinion) {
    counted.add(opinion);
    return tokenCounter().count(opinions().get(opinion).text());
  }

  @Override
  public TokenCounter tokenCounter() {
    return text -> text.split(" ", -1).length;
  }

  @Override
  public List<Opinion> opinions() {
    return corpus.opinions();
  }

  @Override
  public int size() {
    return corpus.size();
  }

  @Override
  public Passage get(int passage) {
    Opinion opinion = opinions().get(passage);
    return new Passage(opinion, false, 0, opinion.text().length());
  }

  @Override
  public int opinionOf(int passage) {
    return passage;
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
  public float[] vector(int passage) {
    throw new UnsupportedOperationException("Tables have no embeddings");
  }
}
