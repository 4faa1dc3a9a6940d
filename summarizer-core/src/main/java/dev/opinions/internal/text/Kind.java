package dev.opinions.internal.text;

/** What a token is made of. */
public enum Kind {
  /** Starts with a letter. Contractions and short compounds ("didn't", "wi-fi") are one word. */
  WORD,
  /** Starts with a digit: "3", "4.5", "10:30pm". */
  NUMBER,
  /** One mark or symbol, or a run of the same one. */
  PUNCTUATION,
  /** An emoji or an emoticon. */
  EMOJI,
  /** A web or e-mail address. */
  LINK,
  /** A user name after an at sign. */
  MENTION,
  /** Han, kana or Hangul. The bigrams of a long Han run overlap. */
  IDEOGRAPHIC;

  boolean isLexical() {
    return this == WORD || this == IDEOGRAPHIC;
  }
}
