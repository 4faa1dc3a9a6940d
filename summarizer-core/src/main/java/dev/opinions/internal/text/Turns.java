package dev.opinions.internal.text;

import java.util.Set;

/** Judges, without a parser, whether the words around a joint can be read apart. English only. */
final class Turns {
  private static final Set<String> SUBJECTS =
      words(
          "i i'm i've i'd i'll we we're we've we'd it it's its they they're he she you you're you'll"
              + " there there's this that that's these those the my our their his her your"
              + " everything everyone when if after once");
  private static final Set<String> FINITE_VERBS =
      words(
          "is are was were has have had does do did will can could would isn't aren't wasn't"
              + " weren't doesn't don't didn't won't can't couldn't");
  private static final Set<String> DEGREES =
      words("well super quite pretty still also just rather bit little way much always never even");

  /** After these, "but" means "except" or "only". */
  private static final Set<String> EXCEPTING =
      words("nothing anything everything all none help choice option last");

  private static final int LONGEST_SUBJECT = 4;

  private Turns() {}

  /** Says whether a contrast word sets two clauses against each other. */
  static boolean isContrast(Tokens tokens, int from, int token) {
    Word word = tokens.word(token);
    if (word.is("yet")) {
      return tokens.role(token - 1) == Role.PAUSE;
    }
    for (int i = from + 1; i < token; i++) {
      if (tokens.word(i - 1).is("not")
          && (tokens.word(i).is("only") || tokens.word(i).is("just"))) {
        return false;
      }
    }
    String before = tokens.word(token - 1).spelling;
    return !(word.is("but")
        ? EXCEPTING.contains(before)
        : before.equals("even") || before.equals("as"));
  }

  /**
   * Says whether a range opens with a subject of its own: "it broke", "breakfast was cold", "no
   * kettle" or "rude staff", but not "very clean" or "is slow".
   */
  static boolean standsAlone(Tokens tokens, int from, int to) {
    int words = tokens.countWords(from, Math.min(to, from + LONGEST_SUBJECT + 1));
    if (words < 2 || FINITE_VERBS.contains(tokens.word(from).spelling)) {
      return false;
    }
    if (SUBJECTS.contains(tokens.word(from).spelling)) {
      return words > 2 || tokens.word(from).spelling.startsWith("it");
    }
    for (int token = from + 1; token < Math.min(to, from + LONGEST_SUBJECT + 1); token++) {
      if (tokens.role(token) != Role.NONE) {
        break;
      }
      if (FINITE_VERBS.contains(tokens.word(token).spelling)) {
        return true;
      }
    }
    int first = from;
    while (first < to - 2 && isModifier(tokens.word(first))) {
      first++;
    }
    return (isContent(tokens.word(first)) || tokens.word(first).is("no"))
        && isContent(tokens.word(first + 1));
  }

  private static boolean isModifier(Word word) {
    return word.is("a") || word.is("very") || isDegree(word);
  }

  private static boolean isContent(Word word) {
    return word.kind == Kind.WORD && !word.isEnglishFunctionWord() && !isDegree(word);
  }

  private static boolean isDegree(Word word) {
    return DEGREES.contains(word.spelling)
        || (word.spelling.endsWith("ly")
            && !word.spelling.endsWith("friendly")
            && !word.is("lovely"));
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }
}
