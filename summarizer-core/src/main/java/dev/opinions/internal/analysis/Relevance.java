package dev.opinions.internal.analysis;

import dev.opinions.api.Topic;
import dev.opinions.internal.term.Terms;
import dev.opinions.internal.term.Words;
import dev.opinions.internal.text.TokenizedText;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The occurrences in an opinion of each topic's top five terms, over the largest such count. */
final class Relevance {
  private static final int TOP_TERMS = 5;

  private Relevance() {}

  static double[] of(Terms terms, List<Topic> topics) {
    Set<String> top =
        topics.stream()
            .flatMap(topic -> topic.terms().stream().limit(TOP_TERMS))
            .map(Terms::keyOf)
            .collect(Collectors.toSet());
    TokenizedText text = terms.text();
    double[] counts = new double[text.opinions().size()];
    for (int passage = 0; passage < text.size(); passage++) {
      for (int token = text.tokenStart(passage); token < text.tokenEnd(passage); token++) {
        int term = terms.startingAt(token);
        if (term != Words.NONE && top.contains(terms.get(term).key())) {
          counts[text.opinionOf(passage)]++;
        }
      }
    }
    double largest = Math.max(1, Arrays.stream(counts).max().orElse(0));
    return Arrays.stream(counts).map(count -> count / largest).toArray();
  }
}
