package dev.opinions.internal.text;

import java.util.List;

/**
 * Cuts text into tokens in one pass. Lucene's tokenizers drop the punctuation and emoticons that
 * splitting and sentiment need, and keep "room.Bad" as one word.
 */
final class Tokenizer {
  private static final List<String> CLITICS = List.of("n't", "'s", "'re", "'ve", "'ll", "'d", "'m");
  private static final int LONGEST_SHORT_PART = 2;

  /** Takes the tokens in order. The spelling is overwritten by the next one. */
  @FunctionalInterface
  interface Sink {
    void accept(StringBuilder spelling, Kind kind, int start, int end);
  }

  private final String text;
  private final Sink sink;
  private final StringBuilder spelling = new StringBuilder();

  private Tokenizer(String text, Sink sink) {
    this.text = text;
    this.sink = sink;
  }

  static void tokenize(String text, Sink sink) {
    Tokenizer tokenizer = new Tokenizer(text, sink);
    for (int at = 0; at < text.length(); ) {
      at = tokenizer.scan(at);
    }
  }

  /** Adds the tokens that start at an offset, if any, and returns the offset after them. */
  private int scan(int start) {
    int c = text.codePointAt(start);
    if (Characters.isBlank(c)) {
      return start + Character.charCount(c);
    }
    if (Ideographs.includes(c)) {
      return Ideographs.scan(text, start, (from, to) -> add(from, to, Kind.IDEOGRAPHIC));
    }
    if (Characters.isInWord(c)) {
      return scanWord(start, Character.isDigit(c));
    }
    if (c == '@' && Characters.isInWord(Characters.at(text, start + 1))) {
      return add(start, Addresses.mentionEnd(text, start), Kind.MENTION);
    }
    if (Emoji.includes(c)) {
      spelling.setLength(0);
      return addSpelled(start, Emoji.end(text, start), Kind.EMOJI, c);
    }
    int end = Emoji.emoticonEnd(text, start);
    return end > start ? add(start, end, Kind.EMOJI) : scanMarks(start, c);
  }

  private int scanWord(int start, boolean number) {
    int end = runEnd(start);
    int link = Addresses.linkEnd(text, start, end);
    if (link > end) {
      return add(start, link, Kind.LINK);
    }
    while (number ? continuesNumber(end) : continuesWord(start, end)) {
      end = runEnd(end + 1);
    }
    return number ? add(start, end, Kind.NUMBER) : add(start, detachedCliticEnd(end), Kind.WORD);
  }

  private int scanMarks(int start, int mark) {
    int end = start + Character.charCount(mark);
    while (Characters.at(text, end) == mark) {
      end += Character.charCount(mark);
    }
    spelling.setLength(0);
    if (mark == '…' || (mark == '.' && end - start > 1)) {
      spelling.append("..");
      return addSpelled(start, end, Kind.PUNCTUATION, '.');
    }
    return addSpelled(start, end, Kind.PUNCTUATION, Characters.fold(mark));
  }

  private int runEnd(int start) {
    int end = start;
    for (int c = text.codePointAt(end); Characters.isInWord(c); c = Characters.at(text, end)) {
      end += Character.charCount(c);
    }
    return end;
  }

  private boolean continuesNumber(int end) {
    return ".,:/".indexOf(Characters.at(text, end)) >= 0
        && Character.isDigit(text.charAt(end - 1))
        && Character.isDigit(Characters.at(text, end + 1));
  }

  private boolean continuesWord(int start, int end) {
    int joint = Characters.fold(Characters.at(text, end));
    if ((joint != '\'' && joint != '-') || !Characters.isInWord(Characters.at(text, end + 1))) {
      return false;
    }
    if (joint == '\'') {
      return !isElision(start, end);
    }
    // "check-in" and "e-mail" mean nothing in parts, unlike "well-equipped".
    return Math.min(end - start, runEnd(end + 1) - end - 1) <= LONGEST_SHORT_PART;
  }

  /** Says whether a word is an article or pronoun that lost its vowel, as in "l'hôtel". */
  private boolean isElision(int start, int end) {
    boolean article =
        end - start == 1
            ? "cdjlns".indexOf(Characters.fold(text.charAt(start))) >= 0
            : end - start == 2 && text.regionMatches(true, start, "qu", 0, 2);
    return article && "aeiouyhéèêàô".indexOf(Characters.fold(text.charAt(end + 1))) >= 0;
  }

  /** Rejoins what an earlier tool split, as in "does n't" and "it 's". */
  private int detachedCliticEnd(int end) {
    if (Characters.at(text, end + 1) == '\'' || Characters.at(text, end + 2) == '\'') {
      for (String clitic : CLITICS) {
        int after = end + 1 + clitic.length();
        if (text.charAt(end) == ' '
            && text.startsWith(clitic, end + 1)
            && !Characters.isInWord(Characters.at(text, after))) {
          return after;
        }
      }
    }
    return end;
  }

  private int add(int start, int end, Kind kind) {
    spelling.setLength(0);
    for (int at = start, c; at < end; at += Character.charCount(c)) {
      c = text.codePointAt(at);
      if (c != ' ') {
        spelling.appendCodePoint(Characters.fold(c));
      }
    }
    sink.accept(spelling, kind, start, end);
    return end;
  }

  private int addSpelled(int start, int end, Kind kind, int last) {
    sink.accept(spelling.appendCodePoint(last), kind, start, end);
    return end;
  }
}
