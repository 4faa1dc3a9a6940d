package dev.opinions.internal.text;

import java.lang.Character.UnicodeScript;

/**
 * Tallies what the words of a text say about its language: their script, the stop lists that hold
 * them, and how many are strange to the English sentiment model. Stop lists alone would not do, as
 * "die", "son" and "ha" are English too. Text that says nothing either way is English.
 */
final class LanguageEvidence {
  static final String ENGLISH = "en";
  private static final String UNKNOWN = "und";

  /** A sentence needs this many more function words to differ from the rest of its opinion. */
  private static final int CLEAR_LEAD = 2;

  private final int[] functionWords = new int[FunctionWords.LANGUAGES];
  private int latin;
  private int strange;
  private int otherScripts;
  private UnicodeScript script = UnicodeScript.LATIN;

  /** Strange words that are unlikely to be names. An accented one counts twice. */
  private int alien;

  LanguageEvidence add(Tokens tokens, int from, int to) {
    for (int token = from; token < to; token++) {
      Word word = tokens.word(token);
      if (!word.kind.isLexical() || (token > 0 && tokens.word(token - 1).is("#"))) {
        continue;
      }
      if (word.script == UnicodeScript.LATIN) {
        latin++;
      } else {
        otherScripts++;
        // Japanese and Korean use Han too, so any other script says more.
        script = word.script == UnicodeScript.HAN && otherScripts > 1 ? script : word.script;
      }
      if (word.strange) {
        strange++;
        alien += !word.isAscii() ? 2 : token == from || !tokens.isCapitalised(token) ? 1 : 0;
      }
      for (int bits = word.functionIn; bits != 0; bits &= bits - 1) {
        functionWords[Integer.numberOfTrailingZeros(bits)]++;
      }
    }
    return this;
  }

  /** Returns the language of a whole opinion. */
  String language() {
    if (isInOtherScript()) {
      return languageOfScript();
    }
    // The smaller a language's lead, the more of the words must be strange.
    int lead = foreignLead();
    if (lead > 0 && 2L * lead * strange >= latin) {
      return FunctionWords.language(likeliestForeign());
    }
    return 6 * functionWords[0] < latin && alien > 1 && 2 * alien > latin ? UNKNOWN : ENGLISH;
  }

  /** Returns the language of a sentence, which is its opinion's unless it clearly is not. */
  String languageWithin(String opinion) {
    if (isInOtherScript()) {
      return opinion.equals(ENGLISH) ? languageOfScript() : opinion;
    }
    if (opinion.equals(ENGLISH)) {
      return strange > 0 && foreignLead() >= CLEAR_LEAD ? language() : ENGLISH;
    }
    return -foreignLead() >= CLEAR_LEAD && 4 * strange < latin ? ENGLISH : opinion;
  }

  private int foreignLead() {
    return functionWords[likeliestForeign()] - functionWords[0];
  }

  private boolean isInOtherScript() {
    return otherScripts > latin / 2;
  }

  private int likeliestForeign() {
    int best = 1;
    for (int language = 2; language < functionWords.length; language++) {
      best = functionWords[language] > functionWords[best] ? language : best;
    }
    return best;
  }

  private String languageOfScript() {
    return switch (script) {
      case HAN -> "zh";
      case HIRAGANA, KATAKANA -> "ja";
      case HANGUL -> "ko";
      case CYRILLIC -> "ru";
      case GREEK -> "el";
      case HEBREW -> "he";
      case ARABIC -> "ar";
      case DEVANAGARI -> "hi";
      case THAI -> "th";
      default -> UNKNOWN;
    };
  }
}
