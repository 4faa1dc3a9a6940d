package dev.opinions.api;

import java.util.List;

/**
 * A corpus split into passages: the batch that a {@link FacetClassifier} works on. Opinions and
 * passages are addressed by their index. Every opinion has at least one passage, and its passages
 * are consecutive. The library implements this interface; callers only read it.
 */
public interface Passages {

  /**
   * Returns the opinions, ordered by a hash of their content. Whatever walks them in this order, or
   * breaks ties by it, gives the same result for any order of the input.
   */
  List<Opinion> opinions();

  /** Returns the number of passages. */
  int size();

  Passage get(int passage);

  /** Returns the index of the opinion that holds a passage. */
  int opinionOf(int passage);

  /** Returns the index of an opinion's first passage. */
  int start(int opinion);

  /** Returns the index after an opinion's last passage. */
  int end(int opinion);

  /** Returns a copy of a passage's embedding. The first call embeds the whole batch. */
  float[] vector(int passage);
}
