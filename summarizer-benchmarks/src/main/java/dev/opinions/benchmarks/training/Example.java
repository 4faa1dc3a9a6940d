package dev.opinions.benchmarks.training;

import dev.opinions.benchmarks.training.FeatureSpace.Row;
import dev.opinions.internal.model.SentimentModel;

/**
 * A passage or whole text to learn from.
 *
 * @param sentiment a class of {@link SentimentModel}
 * @param copies how many times it counts
 */
record Example(Row row, int sentiment, Source source, int copies) {

  static Example of(Document document, FeatureSpace space, int copies) {
    return new Example(
        space.row(document), document.label().sentiment(), document.source(), copies);
  }

  boolean isNeutral() {
    return sentiment == SentimentModel.NEUTRAL;
  }

  boolean isPositive() {
    return sentiment == SentimentModel.POSITIVE;
  }
}
