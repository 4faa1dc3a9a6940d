package dev.opinions.api;

/** A kind of opinions for which the library has instructions to a language model. */
public enum Domain {
  /** Any opinions. */
  GENERAL,
  /** Strengths and weaknesses in use. */
  PRODUCTS,
  /** What guests like and dislike in a stay. */
  HOTELS,
  /** Each side's reasons, attributed and not endorsed. */
  POLITICS
}
