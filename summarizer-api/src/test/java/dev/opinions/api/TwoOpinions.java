package dev.opinions.api;

import java.util.List;
import java.util.Optional;

/** An analysis to work out by hand: two opinions, the first of two passages, and one facet. */
final class TwoOpinions implements Analysis, Passages {
  static final List<String> CLASSES = List.of("negative", "positive");
  static final Probabilities BY_PASSAGE =
      Probabilities.builder(3, 2).set(0, 0, 1).set(1, 1, 0).set(2, 0, 1).build();

  private final Corpus corpus = Corpus.ofTexts(List.of("Good bed. Very loud fan.", "Lovely."));
  private final List<Passage> passages =
      List.of(
          new Passage(opinions().get(0), false, 0, 9),
          new Passage(opinions().get(0), false, 10, 24),
          new Passage(opinions().get(1), false, 0, 7));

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
    return List.of(Facet.ofPassages("tone", CLASSES, this, BY_PASSAGE));
  }

  @Override
  public Optional<Facet> facet(String name) {
    return facets().stream().filter(facet -> facet.name().equals(name)).findFirst();
  }

  @Override
  public int indexOf(String opinionId) {
    return Integer.parseInt(opinionId) - 1;
  }

  @Override
  public double relevance(int opinion) {
    return 1;
  }

  @Override
  public int tokens(int opinion) {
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
    return passages.size();
  }

  @Override
  public Passage get(int passage) {
    return passages.get(passage);
  }

  @Override
  public int opinionOf(int passage) {
    return passage / 2;
  }

  @Override
  public int start(int opinion) {
    return opinion * 2;
  }

  @Override
  public int end(int opinion) {
    return opinion + 2;
  }

  @Override
  public float[] vector(int passage) {
    return new float[] {1};
  }
}
