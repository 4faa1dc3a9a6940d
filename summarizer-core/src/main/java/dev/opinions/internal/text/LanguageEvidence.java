package dev.opinions.internal.text;

import java.lang.Character.UnicodeScript;

/**
 * Tallies what the words of a text say about its language: their script, and the stop lists that
 * hold them. Text that says nothing either way is English.
 */
final class LanguageEvidence {
  static final String ENGLISH = "en";
  static final String UNKNOWN = "und";

  /** A sentence needs this many more telling words to differ from the rest of its opinion. */
  private static final int OVERRIDING_LEAD = 3;

  private final int[] functionWords = new int[FunctionWords.LANGUAGES];
  private int latin;
  private int strange;
  private int accented;
  private int otherScripts;
  private UnicodeScript script = UnicodeScript.LATIN;

  private final Intuition intuition;

  LanguageEvidence(Intuition intuition) {
    this.intuition = intuition;
  }

  LanguageEvidence add(Tokens tokens, int from, int to) {
    for (int token = from; token < to; token++) {
      Word word = tokens.word(token);
      if (!word.isLexical()) {
        continue;
      }
      if (word.script == UnicodeScript.LATIN) {
        latin++;
        if (!word.isEnglishFunctionWord() && !intuition.isEnglish(word)) {
          strange++;
          accented += word.spelling.chars().anyMatch(c -> c > 127) ? 1 : 0;
        }
      } else {
        otherScripts++;
        // Japanese and Korean use Han too, so any other script says more.
        script = word.script == UnicodeScript.HAN && otherScripts > 1 ? script : word.script;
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
    int rival = likeliestForeign();
    int lead = functionWords[rival] - functionWords[0];
    if (lead >= OVERRIDING_LEAD || (lead > 0 && 4 * strange >= latin)) {
      return FunctionWords.language(rival);
    }
    boolean fewFunctionWords = 6 * functionWords[0] < latin;
    return fewFunctionWords && 2 * strange >= latin && strange + accented > 1 ? UNKNOWN : ENGLISH;
  }

  /** Returns the language of a sentence, which is its opinion's unless it clearly is not. */
  String languageWithin(String opinion) {
    int lead = functionWords[0] - functionWords[likeliestForeign()];
    if (opinion.equals(ENGLISH)) {
      return isInOtherScript() || -lead >= OVERRIDING_LEAD ? language() : ENGLISH;
    }
    return !isInOtherScript() && lead >= OVERRIDING_LEAD ? ENGLISH : opinion;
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
