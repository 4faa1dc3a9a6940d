package dev.opinions.summary;

import dev.opinions.internal.Order;
import dev.opinions.internal.Tally;
import dev.opinions.internal.term.Words;
import dev.opinions.internal.text.Kind;

/** How some passages usually put things, by the pairs of words that they share. */
final class Wording {
  private static final int PASSAGES_READ = 1000;

  /** Added to a passage's length, so that the shortest does not always win. */
  private static final double PADDING = 4;

  private final Words words;
  private final Tally pairs = new Tally();

  Wording(Words words, int[] passages) {
    this.words = words;
    for (int passage : Order.spread(passages, PASSAGES_READ)) {
      for (int token = words.text().tokenStart(passage) + 1;
          token < words.text().tokenEnd(passage);
          token++) {
        pairs.add(pairAt(token));
      }
    }
  }

  /** Returns a score above 0 that rises with how many others use a passage's pairs of words. */
  double typicality(int passage) {
    double sum = 1;
    int first = words.text().tokenStart(passage);
    int end = words.text().tokenEnd(passage);
    for (int token = first + 1; token < end; token++) {
      if (words.kind(token) != Kind.PUNCTUATION && words.kind(token - 1) != Kind.PUNCTUATION) {
        sum += Math.sqrt(Math.max(0, pairs.get(pairAt(token)) - 1));
      }
    }
    return sum / (end - first + PADDING);
  }

  private long pairAt(int token) {
    return Tally.pair(words.stemOf(token - 1), words.stemOf(token));
  }
}
