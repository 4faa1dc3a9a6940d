package dev.opinions;

import dev.opinions.api.LanguageModel;
import dev.opinions.api.Summarizer;
import dev.opinions.embedding.Embedders;
import dev.opinions.facet.FacetClassifiers;
import dev.opinions.internal.O200kCounter;
import dev.opinions.sampling.Samplers;
import dev.opinions.summary.SummarizerBuilder;
import dev.opinions.topic.Topics;
import java.util.List;

/**
 * Makes summarizers.
 *
 * <pre>{@code
 * Corpus corpus = Corpora.read(Path.of("reviews.csv"));
 * Summary summary = Summarizers.extractive().build().summarize(corpus);
 * }</pre>
 */
public final class Summarizers {
  private Summarizers() {}

  /**
   * Starts a summarizer whose text a language model writes, in one call of at most 1,000 tokens by
   * default. Each claim is checked against the passages that it cites. Contact details are masked
   * before anything is sent.
   */
  public static Summarizer.Builder abstractive(LanguageModel model) {
    return extractive().languageModel(model);
  }

  /** Starts a summarizer that writes in the opinions' own words, with no key or download. */
  public static Summarizer.Builder extractive() {
    return new SummarizerBuilder(Embedders.lexical(), Samplers.coverage(), O200kCounter.INSTANCE)
        .facets(
            List.of(
                FacetClassifiers.sentiment(),
                FacetClassifiers.emotion(),
                Topics.discover(),
                FacetClassifiers.rating()));
  }
}
