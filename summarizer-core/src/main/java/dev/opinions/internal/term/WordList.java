package dev.opinions.internal.term;

import dev.opinions.internal.Resources;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;

/** The lists of words.txt, which says what each holds. */
public enum WordList {
  PRAISE,
  BLAME,
  VAGUE,
  FOREIGN,
  NEGATION,
  HEDGE,
  PREPOSITION,
  DETERMINER,
  COPULA,
  DEGREE,
  PRONOUN,
  PERSON,
  SPEAKER,
  CONNECTIVE,
  REFERENCE,
  PROFANITY;

  private static final Map<String, Integer> LISTS = read();

  @SuppressWarnings("EnumOrdinal") // The bits are never stored.
  int bit() {
    return 1 << ordinal();
  }

  /** Returns the bits of the lists that hold a lower-case word. */
  static int listsOf(String word) {
    return LISTS.getOrDefault(word, 0) | (word.endsWith("n't") ? NEGATION.bit() : 0);
  }

  private static Map<String, Integer> read() {
    Map<String, Integer> lists = new HashMap<>();
    String file = Resources.text(WordList.class, "words.txt");
    int bit = 0;
    for (String line : file.lines().filter(line -> !line.startsWith("#")).toList()) {
      if (line.startsWith("[")) {
        bit = valueOf(line.substring(1, line.indexOf(']')).toUpperCase(Locale.ROOT)).bit();
      } else {
        for (StringTokenizer words = new StringTokenizer(line); words.hasMoreTokens(); ) {
          String word = words.nextToken();
          lists.put(word, lists.getOrDefault(word, 0) | bit);
        }
      }
    }
    return lists;
  }
}
