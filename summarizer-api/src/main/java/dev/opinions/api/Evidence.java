package dev.opinions.api;

/**
 * A verbatim quote: {@code opinion.text().substring(start, end)}. Offsets count UTF-16 code units,
 * as in Java and JavaScript.
 */
public record Evidence(String opinionId, String quote, int start, int end) {

  /** Returns the quote that is this passage. */
  public static Evidence of(Passage passage) {
    return new Evidence(passage.opinion().id(), passage.text(), passage.start(), passage.end());
  }
}
