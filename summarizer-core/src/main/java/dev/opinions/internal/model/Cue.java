package dev.opinions.internal.model;

import dev.opinions.internal.Hashes;
import java.util.List;
import java.util.Set;

/** A word as the models see it: its hashes, and what it does to the words after it. */
public final class Cue {
  /** What a word does to the words after it. */
  enum Effect {
    NONE,
    NEGATES,
    /** Speaks of what is not so: "could have been cleaner", "wish it were bigger". */
    SUPPOSES,
    /** Ends a scope, and outweighs what came before. */
    TURNS,
    ENDS_SCOPE
  }

  private static final Set<String> NEGATORS =
      words(
          "not no never nothing none nobody nowhere neither nor without hardly barely scarcely"
              + " cannot cant dont doesnt didnt wont wouldnt couldnt shouldnt isnt wasnt arent"
              + " werent hasnt havent hadnt aint zero lack lacks lacked lacking");
  private static final Set<String> SUPPOSERS =
      words("could should wish wished needs expected expecting hoped hoping supposed if unless");
  private static final Set<String> TURNS = words("but however yet");
  private static final Set<String> SCOPE_ENDS =
      words("and because so when while which although though except since until as");
  private static final List<String> ENDINGS = List.of("ing", "ed", "es", "ly", "s");
  private static final int STEM_LENGTH = 6;

  final long hash;
  final long stem;
  final Effect effect;

  /** Takes a token in lower case. */
  public Cue(String spelling) {
    String plain = plain(spelling);
    hash = Hashes.of(plain);
    stem = Hashes.of(stem(plain));
    effect = effect(plain);
  }

  /** Makes "didn't" and "didnt" one cue, and likewise "sooo" and "soooo", ":-)" and ":)". */
  private static String plain(String spelling) {
    StringBuilder plain = new StringBuilder(spelling.length());
    for (int i = 0; i < spelling.length(); i++) {
      char c = spelling.charAt(i);
      boolean joint = i > 0 && (c == '-' || (c == '\'' && spelling.endsWith("n't")));
      boolean third = i > 1 && c == spelling.charAt(i - 1) && c == spelling.charAt(i - 2);
      if (!joint && !third) {
        plain.append(c);
      }
    }
    return plain.toString();
  }

  /** Cruder than a stemmer on purpose: it also joins misspellings and rare derivations. */
  private static String stem(String word) {
    int end = word.length();
    for (String ending : ENDINGS) {
      if (end - ending.length() >= 3 && word.endsWith(ending)) {
        end -= ending.length();
        break;
      }
    }
    StringBuilder stem = new StringBuilder();
    for (int i = 0; i < end && stem.length() < STEM_LENGTH; i++) {
      boolean silent = i > 2 && i == end - 1 && word.charAt(i) == 'e';
      if (!silent && (i == 0 || word.charAt(i) != word.charAt(i - 1))) {
        stem.append(word.charAt(i));
      }
    }
    // "useless" must not become "useful".
    return word.contains("less") ? stem + "-" : stem.toString();
  }

  private static Effect effect(String word) {
    if (NEGATORS.contains(word)) {
      return Effect.NEGATES;
    }
    if (SUPPOSERS.contains(word)) {
      return Effect.SUPPOSES;
    }
    if (TURNS.contains(word)) {
      return Effect.TURNS;
    }
    int first = word.codePointAt(0);
    boolean mark = !Character.isLetterOrDigit(first) && "\"“”'$".indexOf(first) < 0;
    return mark || SCOPE_ENDS.contains(word) ? Effect.ENDS_SCOPE : Effect.NONE;
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }
}
