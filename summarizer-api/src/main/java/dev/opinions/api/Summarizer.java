package dev.opinions.api;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Predicate;

/**
 * Turns a corpus into a summary, in one call or stage by stage.
 *
 * <pre>{@code
 * Analysis analysis = summarizer.analyze(corpus);
 * Sample sample = Samplers.knapsack().sample(analysis, Budget.opinions(20));
 * Summary summary = summarizer.summarize(sample);
 * }</pre>
 *
 * <p>A summarizer is immutable, safe to share between threads, and owns nothing. Its results do not
 * depend on the order of the opinions or on the number of threads. If the calling thread is
 * interrupted, it stops with a {@link java.util.concurrent.CancellationException}.
 */
public interface Summarizer {

  /** Analyzes, samples and writes. An empty corpus gives an empty summary. */
  Summary summarize(Corpus corpus);

  /** Splits a corpus into passages and classifies them by each facet. */
  Analysis analyze(Corpus corpus);

  /** Writes the summary of the corpus that a sample was drawn from. */
  Summary summarize(Sample sample);

  /** Returns a builder with this summarizer's settings. It is cheap enough to call per request. */
  Builder toBuilder();

  /** The settings. Each setter checks its value. A builder is not safe for several threads. */
  interface Builder {

    /** Sets what tells which words and passages are alike. The default is the lexical embedder. */
    Builder embedder(Embedder embedder);

    /**
     * Replaces all the facets. The default is sentiment, emotion, topic and, where there are
     * ratings, rating. Without a topic facet there are no points, and without sentiment all points
     * are neutral.
     */
    Builder facets(List<FacetClassifier> classifiers);

    /** Adds a facet, or replaces the one of the same name. */
    Builder addFacet(FacetClassifier classifier);

    /** Sets the sampler. The default is coverage. */
    Builder sampler(Sampler sampler);

    /** Sets the size of the sample. The default is 700 tokens. */
    Builder sampleBudget(Budget budget);

    /** Sets how tokens are counted. The default is OpenAI's {@code o200k_base} encoding. */
    Builder tokenCounter(TokenCounter counter);

    /** Sets the most words that {@link Summary#text()} may have. The default is 100. */
    Builder words(int limit);

    /** Sets the most points that a summary may have. The default is 20. */
    Builder maxPoints(int limit);

    /**
     * Sets how many opinions must make a point. The default is 1% of the corpus and at least 2, or
     * 1 in a corpus of under 20. By default, too, a clear complaint or praise is reported even from
     * one opinion if the summary would otherwise show none.
     */
    Builder minimumSupport(int opinions);

    /**
     * Sets whether opinions that have the same text, but for case and spacing, count as one. By
     * default each counts. They are quoted once either way.
     */
    Builder collapseDuplicates(boolean collapse);

    /**
     * Adds a test that every quote must pass. Passages with contact details, order numbers, links
     * or profanity are never quoted in any case. A passage that fails is still counted.
     */
    Builder quoteFilter(Predicate<String> allowed);

    /**
     * Summarizes only the passages that speak of one thing, such as "battery", in that word or in
     * words close to it. Counts and shares are then among the opinions that speak of it.
     */
    Builder aspect(String aspect);

    /** Lets long work use this executor too. By default only the calling thread works. */
    Builder executor(Executor executor);

    Builder progress(ProgressListener listener);

    Summarizer build();
  }
}
