package dev.opinions.summary;

import dev.opinions.internal.term.Labels;
import dev.opinions.internal.term.Terms;
import dev.opinions.internal.term.Words;
import java.util.regex.Pattern;

/** Tidies passages into the sentences of a paragraph. It changes no word. */
final class Sentences {
  private static final Pattern SPACES = Pattern.compile("[\\p{Z}\\p{Cc}]+");
  private static final Pattern LOOSE_END =
      Pattern.compile("(?<![ .!,;:…\\p{Pd}])[ .!,;:…\\p{Pd}]+$");
  private static final Pattern CLOSED = Pattern.compile(".*([?。！？]|[.!][\"”)])");

  private final Terms terms;

  Sentences(Terms terms) {
    this.terms = terms;
  }

  /** Returns a passage on one line, with a capital and one full stop. */
  String of(int passage) {
    String line = SPACES.matcher(terms.text().get(passage).text()).replaceAll(" ").strip();
    String bare = LOOSE_END.matcher(line).replaceFirst("");
    return bare.isEmpty()
        ? line
        : Labels.capitalise(bare) + (CLOSED.matcher(bare).matches() ? "" : ".");
  }

  /** Returns an English passage after some leading words, and any other as it is. */
  String after(String lead, int passage) {
    String sentence = of(passage);
    if (!terms.text().isEnglish(passage)) {
      return sentence;
    }
    int first = terms.text().tokenStart(passage);
    int term = terms.startingAt(first);
    boolean keepsCapital =
        terms.words().spelling(first).matches("i('.*)?")
            || sentence.matches(".\\p{Lu}.*")
            || (term != Words.NONE && terms.get(term).isName());
    return lead
        + " "
        + (keepsCapital
            ? sentence
            : Character.toLowerCase(sentence.charAt(0)) + sentence.substring(1));
  }

  static int words(String sentence) {
    return SPACES.split(sentence, -1).length;
  }
}
