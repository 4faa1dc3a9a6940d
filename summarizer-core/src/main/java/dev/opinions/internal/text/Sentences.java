package dev.opinions.internal.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the sentences among tokens. Reviews often lack the space or the capital after a stop, so
 * neither is asked for, except after an abbreviation. Bullets, list numbers, stretches of bare
 * punctuation and the user names that open a reply belong to no sentence.
 */
final class Sentences {
  /** Before fewer words, an ellipsis is a hesitation and not an end. */
  private static final int WORDS_BEFORE_ELLIPSIS = 5;

  private Sentences() {}

  static List<Span> of(Tokens tokens) {
    List<Span> sentences = new ArrayList<>();
    for (int from = skipMarkers(tokens, 0), to; from < tokens.size(); ) {
      to = end(tokens, from);
      if (tokens.countWords(from, to) > 0) {
        sentences.add(new Span(from, withoutAddresses(tokens, from, to)));
      }
      from = skipMarkers(tokens, to);
    }
    return sentences;
  }

  /** A post often ends in links and user names, which would keep its sentence from being quoted. */
  private static int withoutAddresses(Tokens tokens, int from, int to) {
    int end = to;
    while (end > from + 1
        && (tokens.word(end - 1).kind == Kind.LINK || tokens.word(end - 1).kind == Kind.MENTION)) {
      end--;
    }
    // In "write to @name" the address is a part of the sentence.
    return tokens.word(end - 1).isEnglishFunctionWord() ? to : end;
  }

  private static int end(Tokens tokens, int from) {
    int words = 0;
    for (int next = from + 1; next < tokens.size(); next++) {
      int token = next - 1;
      words += tokens.countWords(token, next);
      boolean stops =
          switch (tokens.role(token)) {
            case STOP -> !endsAbbreviation(tokens, token);
            case ELLIPSIS -> words >= WORDS_BEFORE_ELLIPSIS || opensSentence(tokens, next);
            default -> tokens.word(token).kind == Kind.EMOJI && opensSentence(tokens, next);
          };
      if (stops) {
        int end = skipTrailers(tokens, next);
        // As in "The view (what a view!), the bed and all".
        if (end == tokens.size() || tokens.role(end) != Role.PAUSE) {
          return end;
        }
      } else if (tokens.role(next) == Role.BULLET || breaksLine(tokens, next)) {
        return next;
      }
    }
    return tokens.size();
  }

  private static boolean opensSentence(Tokens tokens, int token) {
    return tokens.isCapitalised(token) && tokens.end(token) - tokens.start(token) > 1;
  }

  /** A line that stops at a comma or at "the" and goes on in lower case was only wrapped. */
  private static boolean breaksLine(Tokens tokens, int token) {
    Word last = tokens.word(token - 1);
    return tokens.startsLine(token)
        && !((last.role == Role.PAUSE || last.isEnglishFunctionWord())
            && Character.isLowerCase(tokens.text.charAt(tokens.start(token))));
  }

  private static boolean endsAbbreviation(Tokens tokens, int stop) {
    if (!tokens.word(stop).is(".") || !tokens.touchesPrevious(stop)) {
      return false;
    }
    Word before = tokens.word(stop - 1);
    Word after = tokens.word(stop + 1);
    if (before.is("no")) {
      return after.kind == Kind.NUMBER;
    }
    boolean initial =
        before.kind == Kind.WORD
            && before.spelling.length() == 1
            && before.spelling.charAt(0) < 128;
    // "St. Regis" goes on, but "on 42nd St. We liked it" does not.
    boolean restarts =
        tokens.isCapitalised(stop + 1)
            && after.isEnglishFunctionWord()
            && !(initial && tokens.touchesPrevious(stop + 1));
    return (initial || before.role == Role.ABBREVIATION) && !restarts;
  }

  /** Skips the further stops, closing marks and emoji that belong to the sentence before. */
  private static int skipTrailers(Tokens tokens, int from) {
    int token = from;
    while (token < tokens.size() && !tokens.startsLine(token)) {
      Role role = tokens.role(token);
      if (role != Role.STOP
          && role != Role.ELLIPSIS
          && tokens.word(token).kind != Kind.EMOJI
          && !(role == Role.CLOSER && tokens.touchesPrevious(token))) {
        break;
      }
      token++;
    }
    return token;
  }

  private static int skipMarkers(Tokens tokens, int from) {
    int token = from;
    while (token < tokens.size()) {
      if (isListNumber(tokens, token)) {
        token += 2;
      } else if (from == 0 && tokens.word(token).kind == Kind.MENTION) {
        token++;
      } else if (tokens.word(token).kind == Kind.PUNCTUATION && !opens(tokens.word(token))) {
        token++;
      } else {
        break;
      }
    }
    return token;
  }

  private static boolean opens(Word mark) {
    int c = mark.spelling.codePointAt(0);
    return "\"'“«([「『（¡¿#".indexOf(c) >= 0 || Character.getType(c) == Character.CURRENCY_SYMBOL;
  }

  private static boolean isListNumber(Tokens tokens, int token) {
    return tokens.word(token).kind == Kind.NUMBER
        && tokens.word(token).spelling.length() <= 2
        && token + 2 < tokens.size()
        && (tokens.word(token + 1).is(".") || tokens.word(token + 1).is(")"));
  }
}
