package dev.opinions.internal.text;

import java.lang.Character.UnicodeScript;
import java.util.List;

/**
 * Cuts Chinese, Japanese and Korean into tokens short enough to name a topic, without a dictionary.
 * A change of script or a Chinese particle ends a token. Long Han runs become overlapping bigrams,
 * as in Lucene's {@code CJKBigramFilter}, and a Korean word loses its trailing particle.
 */
final class Ideographs {
  private static final int LONGEST_HAN_WORD = 3;
  private static final String CHINESE_PARTICLES = "的了是很也都和我你他她们們这這那在就还還但吗嗎呢吧啊又";
  private static final List<String> KOREAN_ENDINGS =
      List.of(
          "했습니다", "입니다", "합니다", "습니다", "에서는", "에서", "으로", "에는", "에게", "까지", "부터", "보다", "들이", "들도",
          "들은", "하고", "은", "는", "이", "가", "을", "를", "에", "의", "도", "과", "와", "로");
  private static final List<String> COMMON_WORDS =
      List.of(
          "非常", "可以", "没有", "沒有", "因为", "因為", "所以", "如果", "一个", "一個", "너무", "정말", "매우", "아주", "그리고",
          "하지만", "그런데", "조금", "있는", "있어", "있었", "있습니다", "같습니다");

  /** Takes the offsets of a token. */
  interface Sink {
    void accept(int start, int end);
  }

  private Ideographs() {}

  static boolean includes(int c) {
    if (c < 0x1100 || !Character.isLetter(c)) {
      return false;
    }
    return switch (scriptOf(c)) {
      case HAN, HIRAGANA, KATAKANA, HANGUL -> true;
      default -> false;
    };
  }

  /** Hiragana mostly spells grammar, and one character alone is seldom a subject. */
  static boolean isFunctionWord(Word word) {
    return word.script == UnicodeScript.HIRAGANA
        || (word.spelling.length() == 1 && !word.is("방"))
        || COMMON_WORDS.contains(word.spelling);
  }

  /** Emits the tokens of the run that starts at an offset, and returns the run's end. */
  static int scan(String text, int start, Sink sink) {
    int first = text.codePointAt(start);
    UnicodeScript script = scriptOf(first);
    int end = start + Character.charCount(first);
    while (!isParticle(first)) {
      int c = Characters.at(text, end);
      if (!includes(c) || scriptOf(c) != script || isParticle(c)) {
        break;
      }
      end += Character.charCount(c);
    }
    if (script == UnicodeScript.HANGUL) {
      sink.accept(start, stemEnd(text, start, end));
    } else if (script == UnicodeScript.HAN && text.codePointCount(start, end) > LONGEST_HAN_WORD) {
      for (int from = start, to = start; to < end; from = text.offsetByCodePoints(from, 1)) {
        to = text.offsetByCodePoints(from, 2);
        sink.accept(from, to);
      }
    } else {
      sink.accept(start, end);
    }
    return end;
  }

  /** Returns the end of a token with the Korean particle that it may have lost. */
  static int wordEnd(String text, int tokenEnd) {
    int end = tokenEnd;
    while (isHangul(Characters.at(text, end)) && isHangul(text.charAt(end - 1))) {
      end++;
    }
    return end;
  }

  private static boolean isHangul(int c) {
    return includes(c) && scriptOf(c) == UnicodeScript.HANGUL;
  }

  private static int stemEnd(String text, int start, int end) {
    for (String ending : KOREAN_ENDINGS) {
      int stem = end - ending.length();
      if (stem > start && text.startsWith(ending, stem)) {
        return stem;
      }
    }
    return end;
  }

  private static boolean isParticle(int c) {
    return CHINESE_PARTICLES.indexOf(c) >= 0;
  }

  /** Unicode gives the long-vowel and voicing marks no script of their own. */
  private static UnicodeScript scriptOf(int c) {
    return "ーｰﾞﾟ".indexOf(c) >= 0 ? UnicodeScript.KATAKANA : UnicodeScript.of(c);
  }
}
