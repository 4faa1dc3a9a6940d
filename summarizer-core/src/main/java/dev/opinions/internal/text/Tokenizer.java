package dev.opinions.internal.text;

import java.util.List;

/**
 * Cuts text into tokens in one pass. Lucene's tokenizers drop the punctuation and emoticons that
 * splitting and sentiment need, and keep "room.Bad" as one word. Not safe for several threads.
 */
final class Tokenizer {
  private static final List<String> CLITICS = List.of("n't", "'s", "'re", "'ve", "'ll", "'d", "'m");
  private static final int LONGEST_SHORT_PART = 2;

  private final Vocabulary vocabulary = new Vocabulary();
  private final StringBuilder spelling = new StringBuilder();

  /** Returns every word met so far, by id. */
  List<Word> words() {
    return vocabulary.words();
  }

  Tokens tokenize(String text) {
    Tokens tokens = new Tokens(text);
    for (int at = 0; at < text.length(); ) {
      at = scan(tokens, at);
    }
    return tokens;
  }

  /** Adds the tokens that start at an offset, if any, and returns the offset after them. */
  private int scan(Tokens tokens, int start) {
    String text = tokens.text;
    int c = text.codePointAt(start);
    if (Characters.isBlank(c)) {
      return start + Character.charCount(c);
    }
    if (Ideographs.includes(c)) {
      return Ideographs.scan(text, start, (from, to) -> add(tokens, from, to, Kind.IDEOGRAPHIC));
    }
    if (Characters.isInWord(c)) {
      return scanWord(tokens, start, Character.isDigit(c));
    }
    if (c == '@' && Characters.isInWord(Characters.at(text, start + 1))) {
      return add(tokens, start, Addresses.mentionEnd(text, start), Kind.MENTION);
    }
    if (Emoji.includes(c)) {
      spelling.setLength(0);
      return addSpelled(tokens, start, Emoji.end(text, start), Kind.EMOJI, c);
    }
    int end = Emoji.emoticonEnd(text, start);
    return end > start ? add(tokens, start, end, Kind.EMOJI) : scanMarks(tokens, start, c);
  }

  private int scanWord(Tokens tokens, int start, boolean number) {
    String text = tokens.text;
    int end = runEnd(text, start);
    int link = Addresses.linkEnd(text, start, end);
    if (link > end) {
      return add(tokens, start, link, Kind.LINK);
    }
    while (number ? continuesNumber(text, end) : continuesWord(text, start, end)) {
      end = runEnd(text, end + 1);
    }
    return number
        ? add(tokens, start, end, Kind.NUMBER)
        : add(tokens, start, detachedCliticEnd(text, end), Kind.WORD);
  }

  private int scanMarks(Tokens tokens, int start, int mark) {
    int end = start + Character.charCount(mark);
    while (Characters.at(tokens.text, end) == mark) {
      end += Character.charCount(mark);
    }
    spelling.setLength(0);
    if (mark == '…' || (mark == '.' && end - start > 1)) {
      spelling.append("..");
      return addSpelled(tokens, start, end, Kind.PUNCTUATION, '.');
    }
    return addSpelled(tokens, start, end, Kind.PUNCTUATION, Characters.fold(mark));
  }

  private static int runEnd(String text, int start) {
    int end = start;
    for (int c = text.codePointAt(end); Characters.isInWord(c); c = Characters.at(text, end)) {
      end += Character.charCount(c);
    }
    return end;
  }

  private static boolean continuesNumber(String text, int end) {
    return ".,:/".indexOf(Characters.at(text, end)) >= 0
        && Character.isDigit(text.charAt(end - 1))
        && Character.isDigit(Characters.at(text, end + 1));
  }

  private static boolean continuesWord(String text, int start, int end) {
    int joint = Characters.fold(Characters.at(text, end));
    if ((joint != '\'' && joint != '-') || !Characters.isInWord(Characters.at(text, end + 1))) {
      return false;
    }
    if (joint == '\'') {
      return !isElision(text, start, end);
    }
    // "check-in" and "e-mail" mean nothing in parts, unlike "well-equipped".
    return Math.min(end - start, runEnd(text, end + 1) - end - 1) <= LONGEST_SHORT_PART;
  }

  /** Says whether a word is an article or pronoun that lost its vowel, as in "l'hôtel". */
  private static boolean isElision(String text, int start, int end) {
    boolean article =
        end - start == 1
            ? "cdjlns".indexOf(Characters.fold(text.charAt(start))) >= 0
            : end - start == 2 && text.regionMatches(true, start, "qu", 0, 2);
    return article && "aeiouyhéèêàô".indexOf(Characters.fold(text.charAt(end + 1))) >= 0;
  }

  /** Rejoins what an earlier tool split, as in "does n't" and "it 's". */
  private static int detachedCliticEnd(String text, int end) {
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

  private int add(Tokens tokens, int start, int end, Kind kind) {
    spelling.setLength(0);
    for (int at = start, c; at < end; at += Character.charCount(c)) {
      c = tokens.text.codePointAt(at);
      if (c != ' ') {
        spelling.appendCodePoint(Characters.fold(c));
      }
    }
    tokens.add(vocabulary.intern(spelling, kind), start, end);
    return end;
  }

  private int addSpelled(Tokens tokens, int start, int end, Kind kind, int last) {
    tokens.add(vocabulary.intern(spelling.appendCodePoint(last), kind), start, end);
    return end;
  }
}
