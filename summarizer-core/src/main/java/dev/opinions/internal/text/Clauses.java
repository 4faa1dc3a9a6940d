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
  private static final double CONFIDENT = 0.6;

  private final Tokens tokens;
  private final Intuition intuition;
  private final List<Span> clauses = new ArrayList<>();

  private Clauses(Tokens tokens, Intuition intuition) {
    this.intuition = intuition;
    this.tokens = tokens;
  }

  static List<Span> of(Tokens tokens, Span sentence, boolean english, Intuition intuition) {
    Clauses cutter = new Clauses(tokens, intuition);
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
    int brackets = 0;
    for (int token = from + 1; token < to; token++) {
      Word word = tokens.word(token);
      brackets = word.is("(") ? brackets + 1 : word.is(")") ? Math.max(0, brackets - 1) : brackets;
      if (brackets == 0 && isJoint(token)) {
        int right = skipJoint(token, to);
        if (turns(from, token, right, to)) {
          clauses.add(new Span(from, token));
          from = right;
        }
        token = right - 1;
      }
    }
    clauses.add(new Span(from, to));
  }

  /** Says whether the view turns at the joint that runs from {@code joint} to {@code right}. */
  private boolean turns(int from, int joint, int right, int to) {
    if (tokens.countWords(from, joint) < 2 || !Turns.standsAlone(tokens, right, to)) {
      return false;
    }
    for (int token = joint; token < right; token++) {
      if (tokens.role(token) == Role.CONTRAST) {
        return Turns.isContrast(tokens, from, token);
      }
    }
    double before = intuition.leaning(tokens, from, joint);
    return Math.abs(before) >= CONFIDENT
        && intuition.leaning(tokens, right, clauseEnd(right, to)) * Math.signum(before)
            <= -CONFIDENT;
  }

  /** Returns the next joint that another clause follows. */
  private int clauseEnd(int from, int to) {
    for (int token = from + 2; token < to; token++) {
      if (isJoint(token) && Turns.standsAlone(tokens, skipJoint(token, to), to)) {
        return token;
      }
    }
    return to;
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
      case PAUSE, AND, CONTRAST, ELLIPSIS -> true;
      // A hyphen between two words joins them.
      case DASH ->
          !(tokens.word(token).is("-")
              && tokens.touchesPrevious(token)
              && token + 1 < tokens.size()
              && tokens.touchesPrevious(token + 1));
      default -> false;
    };
  }
}
