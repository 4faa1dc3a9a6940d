package dev.opinions.internal.text;

import dev.opinions.internal.model.Cue;
import dev.opinions.internal.model.SentimentModel;

/** What splitting asks of the sentiment model. */
enum Intuition {
  EMBEDDED,
  /** For training, which must not depend on the model that it replaces. */
  NONE;

  /**
   * Without a model, all that is spelled in plain letters and on no foreign stop list is English.
   */
  boolean knows(Word word) {
    return this == NONE
        ? word.isAscii() && word.functionIn == 0
        : SentimentModel.embedded().knows(word.cue);
  }

  /** Returns from -1 for surely negative to 1 for surely positive. */
  double leaning(Tokens tokens, int from, int to) {
    if (this == NONE) {
      return 0;
    }
    Cue[] cues = new Cue[to - from];
    for (int token = from; token < to; token++) {
      cues[token - from] = tokens.word(token).cue;
    }
    return SentimentModel.embedded().leaning(cues, 0, cues.length);
  }
}
