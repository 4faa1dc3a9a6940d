package dev.opinions.internal.view;

import dev.opinions.internal.term.Terms;
import dev.opinions.internal.term.WordClass;
import dev.opinions.internal.term.WordList;
import dev.opinions.internal.term.Words;
import dev.opinions.internal.text.Kind;
import dev.opinions.internal.text.TokenizedText;

/** Judges by its form how well a passage can be read without the rest of its opinion. */
final class Standing {
  private Standing() {}

  /** Returns 1 for a whole sentence of handy length, and less for each thing that it lacks. */
  static float of(Terms terms, int passage) {
    Words words = terms.words();
    TokenizedText text = terms.text();
    int first = text.tokenStart(passage);
    int end = text.tokenEnd(passage);
    if (text.inTitle(passage) || first == end) {
      return 0;
    }
    int length = 0;
    int open = 0;
    boolean pointsBack = false;
    boolean asks = false;
    for (int token = first; token < end; token++) {
      if (words.kind(token) == Kind.PUNCTUATION) {
        char mark = words.spelling(token).charAt(0);
        open += mark == '(' ? 1 : mark == ')' ? -1 : 0;
        asks |= mark == '?';
      } else if (words.kind(token) != Kind.EMOJI) {
        length++;
        pointsBack |= words.is(token, WordList.PERSON);
      }
    }
    double standing = byLength(length);
    standing *= words.inMainLanguage(passage) ? 1 : 0.1;
    standing *= text.startsSentence(passage) ? 1 : 0.6;
    standing *= text.endsSentence(passage) ? 1 : 0.8;
    standing *= open == 0 ? 1 : 0.4;
    standing *= asks ? 0.6 : 1;
    standing *= shouts(text.get(passage).text()) ? 0.5 : 1;
    standing *= pointsBack ? 0.6 : 1;
    standing *= words.spelling(end - 1).equals(":") ? 0.3 : 1;
    return (float) (standing * byOpening(terms, passage));
  }

  private static boolean shouts(String passage) {
    int capitals = 0;
    for (int i = 0; i < passage.length(); i++) {
      capitals += Character.isUpperCase(passage.charAt(i)) ? 1 : 0;
    }
    return capitals > 4 && 3 * capitals > passage.length();
  }

  private static double byLength(int words) {
    if (words < 6) {
      return Math.max(0.05, (words - 1) / 5.0);
    }
    return words <= 24 ? 1 : 24.0 * 24 / (words * words);
  }

  private static double byOpening(Terms terms, int passage) {
    Words words = terms.words();
    int first = terms.text().tokenStart(passage);
    if (words.is(first, WordList.CONNECTIVE)) {
      return 0.45;
    }
    if (words.is(first, WordList.PERSON)) {
      return 0.4;
    }
    // "This mouse" names what it means; "This was" and "It was the router" do not.
    boolean named =
        first + 1 < terms.text().tokenEnd(passage)
            && (words.spelling(first).equals("this") || words.spelling(first).equals("these"))
            && terms.startingAt(first + 1) != Words.NONE;
    if (words.is(first, WordList.PRONOUN) && !named) {
      return terms.in(passage).length > 1 ? 0.65 : 0.25;
    }
    // A verb at the start has its subject in an earlier sentence.
    boolean verb =
        words.isOpen(passage, first)
            && words.wordClass(first) == WordClass.OTHER
            && terms.startingAt(first) != Words.NONE;
    return words.is(first, WordList.COPULA) ? 0.6 : verb ? 0.8 : 1;
  }
}
