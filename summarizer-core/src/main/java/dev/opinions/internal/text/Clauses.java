package dev.opinions.internal.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a sentence where its view turns, and a run-on into pieces short enough to quote. The words
 * and marks at a cut belong to neither side.
 */
final class Clauses {
  private static final int LONGEST = 60;
  private static final int SHORTEST_PIECE = 20;

  private final Tokens tokens;
  private final List<Span> clauses = new ArrayList<>();

  private Clauses(Tokens tokens) {
    this.tokens = tokens;
  }

  static List<Span> of(Tokens tokens, Span sentence, boolean english) {
    Clauses cutter = new Clauses(tokens);
    for (int from = sentence.from(), to; from < sentence.to(); ) {
      to = cutter.pieceEnd(from, sentence.to());
      if (english) {
        cutter.cutAtTurns(from, to);
      } else {
        cutter.clauses.add(new Span(from, to));
      }
      from = cutter.skipJoint(to, sentence.to());
    }
    return cutter.clauses;
  }

  /** Returns the end of a run-on's first piece: its last pause, or else its last conjunction. */
  private int pieceEnd(int from, int to) {
    int pause = -1;
    int conjunction = -1;
    for (int token = from, words = 0; token < to; token++) {
      words += tokens.countWords(token, token + 1);
      // The last tokens are never a cut, which would leave a scrap.
      if (words > SHORTEST_PIECE && to - token > SHORTEST_PIECE / 4) {
        Role role = tokens.role(token);
        pause = role == Role.PAUSE ? token : pause;
        boolean joins = role == Role.AND || role == Role.CONTRAST || role == Role.JOINER;
        conjunction = joins ? token : conjunction;
        if (words > LONGEST) {
          return pause >= 0 ? pause : conjunction >= 0 ? conjunction : token;
        }
      }
    }
    return to;
  }

  private void cutAtTurns(int start, int to) {
    int from = start;
    for (int token = from + 1; token < to; token++) {
      if (tokens.role(token) == Role.CONTRAST && tokens.word(token).is("but")) {
        int left = tokens.role(token - 1) == Role.PAUSE ? token - 1 : token;
        int right = skipJoint(token, to);
        if (tokens.countWords(from, left) >= 2 && tokens.countWords(right, to) >= 2) {
          clauses.add(new Span(from, left));
          from = right;
          token = right;
        }
      }
    }
    clauses.add(new Span(from, to));
  }

  private int skipJoint(int from, int to) {
    int token = from;
    while (token < to && isJoint(token)) {
      token++;
    }
    return token;
  }

  private boolean isJoint(int token) {
    return switch (tokens.role(token)) {
      case PAUSE, DASH, AND, CONTRAST, ELLIPSIS -> true;
      default -> false;
    };
  }
}
