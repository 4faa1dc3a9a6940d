package dev.opinions.api;

/**
 * A sentence of an opinion, or a clause where the view turns.
 *
 * @param inTitle whether the offsets are into the opinion's title and not its text. Titles are
 *     classified and counted, but never quoted.
 * @param start the index of the first {@code char}
 * @param end the index after the last {@code char}
 */
public record Passage(Opinion opinion, boolean inTitle, int start, int end) {

  /** Returns the passage word for word. */
  public String text() {
    return (inTitle ? opinion.title().orElseThrow() : opinion.text()).substring(start, end);
  }
}
