package dev.opinions.internal.text;

import java.util.Arrays;

/**
 * The tokens of one title or text. Ranges of them run from an index up to, but without, another.
 */
final class Tokens {
  final String text;
  private Word[] words;
  private int[] starts;
  private int[] ends;
  private int size;

  Tokens(String text, Vocabulary vocabulary) {
    this.text = text;
    int capacity = text.length() / 4 + 2;
    words = new Word[capacity];
    starts = new int[capacity];
    ends = new int[capacity];
    Tokenizer.tokenize(
        text, (spelling, kind, start, end) -> add(vocabulary.intern(spelling, kind), start, end));
  }

  private void add(Word word, int start, int end) {
    if (size == words.length) {
      words = Arrays.copyOf(words, 2 * size);
      starts = Arrays.copyOf(starts, 2 * size);
      ends = Arrays.copyOf(ends, 2 * size);
    }
    words[size] = word;
    starts[size] = start;
    ends[size++] = end;
  }

  int size() {
    return size;
  }

  Word word(int token) {
    return words[token];
  }

  Role role(int token) {
    return words[token].role;
  }

  int start(int token) {
    return starts[token];
  }

  int end(int token) {
    return ends[token];
  }

  boolean isCapitalised(int token) {
    return Character.isUpperCase(text.charAt(starts[token]));
  }

  boolean touchesPrevious(int token) {
    return token > 0 && starts[token] <= ends[token - 1];
  }

  boolean startsLine(int token) {
    if (token == 0) {
      return true;
    }
    for (int i = ends[token - 1]; i < starts[token]; i++) {
      char c = text.charAt(i);
      if (c == '\n' || c == '\r' || c == '\u2028' || c == '\u2029') {
        return true;
      }
    }
    return false;
  }

  /** Counts the tokens of a range that are not punctuation. */
  int countWords(int from, int to) {
    int count = 0;
    for (int token = from; token < to; token++) {
      count += words[token].kind == Kind.PUNCTUATION ? 0 : 1;
    }
    return count;
  }
}
