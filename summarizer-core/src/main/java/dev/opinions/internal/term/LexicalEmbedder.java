package dev.opinions.internal.term;

import dev.opinions.api.Embedder;
import dev.opinions.internal.Vectors;
import dev.opinions.internal.text.TokenizedText;
import java.util.List;

/** Embeds a text as the normalised sum of its stems' vectors in the {@link Lexicon}. */
public final class LexicalEmbedder implements Embedder {

  @Override
  public float[][] embed(List<String> texts) {
    Stemmer stemmer = new Stemmer();
    float[][] vectors = new float[texts.size()][Lexicon.DIMENSION];
    for (int i = 0; i < vectors.length; i++) {
      for (String word : TokenizedText.words(texts.get(i))) {
        Vectors.add(vectors[i], Lexicon.embedded().entry(stemmer.stem(word)).vector(), 1);
      }
      Vectors.normalize(vectors[i]);
    }
    return vectors;
  }

  @Override
  public int dimension() {
    return Lexicon.DIMENSION;
  }

  @Override
  public String fingerprint() {
    return "lexical@" + Lexicon.embedded().revision() + "/int4";
  }
}
