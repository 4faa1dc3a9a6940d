package dev.opinions.internal.term;

import static java.util.Comparator.comparingInt;

import dev.opinions.internal.Vectors;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the terms that stand for the reviewed thing itself, by grammar and in any trade. */
final class Subjects {
  private static final int FEWEST_USES = 2;

  private static final double SAME_THING = 0.7;

  private Subjects() {}

  /** Marks the subject's terms, and says whether the opinions have a common subject at all. */
  static boolean mark(List<Term> terms, int opinions) {
    Term main = pointedAt(terms, opinions).or(() -> known(terms, opinions)).orElse(null);
    if (main == null) {
      return false;
    }
    Set<String> stems = new HashSet<>(Set.of(main.key()));
    Set<String> names =
        terms.stream().filter(Term::isName).map(Term::key).collect(Collectors.toSet());
    for (Term term : terms) {
      if (isOften(term.pointedAt(), 0.25, term)
          || isOften(term.doneToSubject(), 0.15, term)
          || (term.isName() && isOften(term.judgedByName(), 0.02, term))
          || (term.length() == 1 && cosine(term, main) > SAME_THING)) {
        stems.add(term.key());
      }
      if (term.key().endsWith(" " + main.key())) {
        stems.add(term.key());
      }
      // "The Grand hotel" and "Hotel Grand" tell that "the Grand" is the subject too.
      String rest = (" " + term.key() + " ").replace(" " + main.key() + " ", " ").strip();
      if (term.hasStem(main.key()) && names.contains(rest)) {
        stems.add(term.key());
        stems.add(rest);
      }
    }
    terms.stream().filter(term -> stems.contains(term.key())).forEach(Term::markSubject);
    return true;
  }

  /** Finds the subject by "this". */
  private static Optional<Term> pointedAt(List<Term> terms, int opinions) {
    return terms.stream()
        .max(comparingInt(Term::pointedAt))
        .filter(
            term -> term.pointedAt() >= 0.02 * opinions && isOften(term.pointedAt(), 0.08, term));
  }

  /** Finds the subject of opinions too few or too terse to say "this", by the lexicon. */
  private static Optional<Term> known(List<Term> terms, int opinions) {
    return terms.stream()
        .filter(
            term ->
                term.namesReviewedThing()
                    && term.opinions() >= 0.1 * opinions
                    && 4 * term.judgedUses() >= term.uses())
        .max(comparingInt(Term::opinions));
  }

  private static double cosine(Term a, Term b) {
    return Vectors.dot(a.vector(), b.vector())
        / (Vectors.length(a.vector()) * Vectors.length(b.vector()));
  }

  private static boolean isOften(int count, double share, Term term) {
    return count >= FEWEST_USES && count >= share * term.uses();
  }
}
