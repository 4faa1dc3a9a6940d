package dev.opinions.internal.term;

import dev.opinions.internal.text.Kind;

/**
 * Reads the part that a word plays in its passage from the few words around it, without a parser.
 */
public final class Grammar {
  private static final int LONGEST_PHRASE = 4;

  private final Words words;
  private final int passage;
  private final int start;
  private final int end;

  public Grammar(Words words, int passage) {
    this.words = words;
    this.passage = passage;
    start = words.text().tokenStart(passage);
    end = words.text().tokenEnd(passage);
  }

  /** Says whether a token lies within the passage and is on a list. */
  boolean is(int token, WordList list) {
    return token >= start && token < end && words.is(token, list);
  }

  /**
   * Says whether a token is in a phrase that tells where or what for, as "trip" is in "great for a
   * short trip". The passage then judges something else.
   */
  public boolean isCircumstance(int token) {
    for (int before = token - 1; before >= Math.max(start, token - LONGEST_PHRASE); before--) {
      if (is(before, WordList.PREPOSITION)) {
        // A bare word after "to" is likelier a verb.
        return before < token - 1
            || !words.spelling(before).equals("to")
            || words.wordClass(token) == WordClass.NOUN;
      }
      if (words.spelling(before).equals("with")) {
        return is(before + 1, WordList.SPEAKER);
      }
      boolean modifies = words.isOpen(passage, before) && !is(before + 1, WordList.DETERMINER);
      if (!modifies && !is(before, WordList.DETERMINER) && words.kind(before) != Kind.NUMBER) {
        return false;
      }
    }
    return false;
  }

  /**
   * Says whether the words from {@code first} to {@code last} are what a statement is about, or are
   * the judgement itself: "the bed was", "hard bed", "no bed", "works well", "noisy".
   */
  public boolean isJudged(int first, int last) {
    if (words.wordClass(first) == WordClass.ADJECTIVE
        || negationBefore(first) >= 0
        || isComplement(first)) {
      return true;
    }
    int after = skipDegrees(last + 1, 1);
    int before = is(first - 1, WordList.DETERMINER) ? first - 2 : first - 1;
    boolean said =
        is(last + 1, WordList.COPULA)
            || is(last + 1, WordList.NEGATION)
            || isVerdict(after)
            || words.at(passage, after).equals("well");
    boolean described =
        isVerdict(before) || (first > start && words.wordClass(first - 1) == WordClass.ADJECTIVE);
    return (said || described) && !isCircumstance(first);
  }

  /** Says whether a token is a participle after a copula, as in "was a bit dated". */
  boolean isComplement(int token) {
    String word = words.spelling(token);
    return (word.endsWith("ed") || word.endsWith("en"))
        && is(skipDegrees(token - 1, -1), WordList.COPULA);
  }

  /** Says whether a token is a word of mere praise or blame. */
  public boolean isVerdict(int token) {
    return is(token, WordList.PRAISE) || is(token, WordList.BLAME);
  }

  /** Says whether a token may turn what follows, as "not", "could" and "too" do. */
  public boolean isHedge(int token) {
    return is(token, WordList.NEGATION) || is(token, WordList.HEDGE);
  }

  /** Returns the "not" of "not clean" or "not very clean", or -1. */
  int negationBefore(int token) {
    int before = skipDegrees(token - 1, -1);
    return is(before, WordList.NEGATION) ? before : -1;
  }

  /** Returns the first token from here, in a direction, that is not a word such as "very". */
  int skipDegrees(int from, int step) {
    int token = from;
    while (is(token, WordList.DEGREE)) {
      token += step;
    }
    return token;
  }
}
