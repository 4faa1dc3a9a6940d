package dev.opinions.internal.term;

import org.tartarus.snowball.ext.EnglishStemmer;

/** Snowball's English stemmer, which here keeps "-ly". Not safe for several threads. */
public final class Stemmer {
  private final EnglishStemmer snowball = new EnglishStemmer();

  /** Returns the stem of a lower-case word. "Wi-fi" and "wifi" have the same. */
  public String stem(String word) {
    // "Friendly" is not about friends, nor "lately" about being late.
    if (word.endsWith("ly")) {
      return word;
    }
    snowball.setCurrent(word.replace("-", ""));
    snowball.stem();
    return snowball.getCurrent();
  }
}
