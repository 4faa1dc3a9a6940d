package dev.opinions.embedding;

import dev.opinions.api.Embedder;
import dev.opinions.internal.term.LexicalEmbedder;

/** The built-in embedder. */
public final class Embedders {
  private Embedders() {}

  /**
   * Returns the default, which needs no download. It sums a vector for each word: from an embedded
   * table for 16,000 English stems, and from a hash for any other word. It knows synonyms, but
   * neither word order nor polarity.
   */
  public static Embedder lexical() {
    return new LexicalEmbedder();
  }
}
