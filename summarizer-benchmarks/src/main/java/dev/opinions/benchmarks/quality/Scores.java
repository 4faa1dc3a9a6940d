package dev.opinions.benchmarks.quality;

import dev.opinions.api.Embedder;
import dev.opinions.api.Sample;
import dev.opinions.benchmarks.quality.Writer.Written;
import dev.opinions.embedding.Embedders;
import dev.opinions.evaluation.Evaluation;
import dev.opinions.evaluation.Overlap;

/**
 * How one sample's summary compares with that of its corpus.
 *
 * @param divergence the mean over the facets
 */
record Scores(
    int tokens,
    Overlap topics,
    double cosine,
    double rouge1,
    double rouge2,
    double rougeL,
    double divergence) {
  private static final Embedder EMBEDDER = Embedders.lexical();

  static Scores of(Written reference, Written candidate, Sample sample) {
    return new Scores(
        sample.tokens(),
        Evaluation.topicCoverage(reference.topics(), candidate.topics(), EMBEDDER),
        Evaluation.cosine(reference.text(), candidate.text(), EMBEDDER),
        Evaluation.rouge(reference.text(), candidate.text(), 1).f1(),
        Evaluation.rouge(reference.text(), candidate.text(), 2).f1(),
        Evaluation.rougeL(reference.text(), candidate.text()).f1(),
        sample.balance().stream().mapToDouble(Evaluation::divergence).average().orElseThrow());
  }
}
