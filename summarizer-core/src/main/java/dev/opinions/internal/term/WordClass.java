package dev.opinions.internal.term;

/** How a word is mostly used. Verbs and adverbs are {@code OTHER}. */
public enum WordClass {
  NOUN,
  /** A noun that often follows "this", as the names of what people review do. */
  REVIEWED_THING,
  ADJECTIVE,
  OTHER
}
