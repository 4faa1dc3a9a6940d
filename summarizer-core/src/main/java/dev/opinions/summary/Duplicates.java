package dev.opinions.summary;

import dev.opinions.api.Opinion;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells texts that are the same but for case and spacing. */
final class Duplicates {
  private Duplicates() {}

  /** Returns the first opinion with each text. */
  static List<Opinion> collapse(List<Opinion> opinions) {
    Set<String> seen = new HashSet<>();
    return opinions.stream().filter(opinion -> seen.add(key(opinion.text()))).toList();
  }

  static String key(String text) {
    char[] key = new char[text.length()];
    int length = 0;
    for (int i = 0; i < key.length; i++) {
      char c = text.charAt(i);
      if (!Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
        key[length++] = Character.toLowerCase(c);
      }
    }
    return new String(key, 0, length);
  }
}
