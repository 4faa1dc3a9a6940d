package dev.opinions.internal.term;

import dev.opinions.api.Passages;
import dev.opinions.internal.Order;
import dev.opinions.internal.Vectors;
import dev.opinions.internal.text.TokenizedText;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Unit vectors for a corpus's terms and passages, weighted by that corpus: what all its passages
 * share is taken out, so that the rest tells them apart.
 *
 * <p>With the lexical embedder, a passage is the sum of its terms, in which rare ones weigh more.
 * That is cheap enough to do on each call, so no vector is kept for a passage.
 */
public final class Meanings {
  private static final int PASSAGES_IN_MEAN = 2000;

  /** Takes out less of the mean of a few passages, which says little about a corpus. */
  private static final int SMALL_CORPUS = 20;

  /** The weight of a term that passages on any topic use. */
  private static final float EVERYWHERE = 0.25f;

  private static final int BATCH_SIZE = 256;

  private final Terms terms;
  private final TokenizedText text;
  private final boolean lexical;
  private final float[] termWeights;
  private final float[][] termVectors;
  private final float[] mean;

  private Meanings(TokenizedText text) {
    this.text = text;
    terms = Terms.of(text);
    lexical = text.embedder() instanceof LexicalEmbedder;
    termWeights = new float[terms.size()];
    termVectors = new float[terms.size()][];
    for (int term = 0; term < terms.size(); term++) {
      termWeights[term] = (float) Math.sqrt(terms.rarity(term)) * terms.get(term).weight();
      termWeights[term] *= terms.get(term).isHub() || terms.get(term).isSubject() ? EVERYWHERE : 1;
    }
    if (lexical) {
      Arrays.setAll(termVectors, term -> Vectors.normalize(terms.get(term).vector.clone()));
    } else {
      text.work().forEach("Embedding terms", terms.size(), BATCH_SIZE, this::embedTerms);
    }
    mean = new float[dimension()];
    int[] drawn = Order.spread(IntStream.range(0, text.size()).toArray(), PASSAGES_IN_MEAN);
    for (int passage : drawn) {
      Vectors.add(mean, plain(passage), 1f / (drawn.length + SMALL_CORPUS));
    }
  }

  public static Meanings of(Passages batch) {
    return TokenizedText.of(batch).shared(Meanings.class, Meanings::new);
  }

  private void embedTerms(int from, int to) {
    float[][] vectors =
        ofPhrases(IntStream.range(from, to).mapToObj(t -> terms.get(t).spelling()).toList());
    System.arraycopy(vectors, 0, termVectors, from, vectors.length);
  }

  public int dimension() {
    return text.embedder().dimension();
  }

  /** Returns vectors comparable with those of the terms, for words from outside the corpus. */
  public float[][] ofPhrases(List<String> phrases) {
    return Arrays.stream(text.embed(phrases)).map(Vectors::normalize).toArray(float[][]::new);
  }

  /** Returns a term's vector. The array is shared and must not be changed. */
  public float[] ofTerm(int term) {
    return termVectors[term];
  }

  /** Returns a new vector for a passage, which is zero if the passage has no term. */
  public float[] ofPassage(int passage) {
    float[] vector = plain(passage);
    if (terms.in(passage).length > 0) {
      Vectors.add(vector, mean, -1);
    }
    return Vectors.normalize(vector);
  }

  private float[] plain(int passage) {
    if (!lexical && terms.in(passage).length > 0) {
      return Vectors.normalize(text.vector(passage));
    }
    float[] sum = new float[mean.length];
    for (int term : terms.in(passage)) {
      Vectors.add(sum, termVectors[term], termWeights[term]);
    }
    return Vectors.normalize(sum);
  }
}
