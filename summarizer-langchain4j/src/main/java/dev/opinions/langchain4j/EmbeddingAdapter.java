package dev.opinions.langchain4j;

import dev.langchain4j.data.embedding.Embedding;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.opinions.api.Embedder;
import dev.opinions.api.LanguageModelException;
import java.util.List;
import java.util.function.Supplier;

/** Embeds through LangChain4j. A blank text, which that refuses, gets a vector of zeros. */
final class EmbeddingAdapter implements Embedder {
  private static final String NAME = "The embedding model";

  private final EmbeddingModel model;
  private final String fingerprint;
  private volatile int dimension;

  EmbeddingAdapter(EmbeddingModel model, String fingerprint) {
    this.model = model;
    this.fingerprint = fingerprint;
  }

  @Override
  public float[][] embed(List<String> texts) {
    List<TextSegment> segments =
        texts.stream().filter(text -> !text.isBlank()).map(TextSegment::from).toList();
    List<Embedding> embeddings =
        segments.isEmpty() ? List.of() : call(() -> model.embedAll(segments).content());
    if (embeddings.size() != segments.size()) {
      throw new LanguageModelException(
          "%s gave %s vectors for %s texts".formatted(NAME, embeddings.size(), segments.size()));
    }
    float[][] vectors = new float[texts.size()][];
    int next = 0;
    for (int i = 0; i < vectors.length; i++) {
      vectors[i] =
          texts.get(i).isBlank() ? new float[dimension()] : embeddings.get(next++).vector().clone();
    }
    return vectors;
  }

  /** Asks the model once, since many answer this with a paid call. */
  @Override
  public int dimension() {
    if (dimension == 0) {
      dimension = call(model::dimension);
    }
    return dimension;
  }

  @Override
  public String fingerprint() {
    return fingerprint;
  }

  private static <T> T call(Supplier<T> request) {
    try {
      return request.get();
    } catch (RuntimeException e) {
      throw new Failures(null).translate(NAME, e);
    }
  }
}
