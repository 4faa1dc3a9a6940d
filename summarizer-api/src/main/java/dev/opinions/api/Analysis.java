package dev.opinions.api;

import java.util.List;
import java.util.Optional;

/**
 * A corpus split into passages and classified by facet: all that a {@link Sampler} needs. Opinions
 * are addressed by their index in {@code passages().opinions()}. The library implements this
 * interface; callers only read it.
 */
public interface Analysis {

  /** Returns the corpus as it was given. */
  Corpus corpus();

  Passages passages();

  List<Facet> facets();

  Optional<Facet> facet(String name);

  /**
   * Returns an opinion's index.
   *
   * @throws IllegalArgumentException if the corpus has no opinion with this id
   */
  int indexOf(String opinionId);

  /** Returns how strongly an opinion speaks of the corpus's topics, from 0 to 1. */
  double relevance(int opinion);

  /** Returns the tokens of an opinion's text. */
  int tokens(int opinion);

  /** Returns the counter that budgets are measured with. */
  TokenCounter tokenCounter();
}
