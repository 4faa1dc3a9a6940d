package dev.opinions.topic;

import dev.opinions.internal.Order;
import dev.opinions.internal.Vectors;
import dev.opinions.internal.Work;
import dev.opinions.internal.term.Meanings;
import dev.opinions.internal.term.Term;
import dev.opinions.internal.term.Terms;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The terms that may define a topic, with the passages that hold each and how alike they are. */
final class Keywords {
  private static final int MOST = 400;
  private static final int SMALL_CORPUS = 20;
  private static final double FEWEST_OPINIONS = 0.004;

  /** The part of two keywords' likeness that comes from their passages, not their own vectors. */
  private static final double CONTEXT = 0.5;

  private static final double FEW_USES = 1;
  private static final int CONTEXTS_READ = 1000;

  private final Terms terms;
  private final Meanings meanings;
  private final int[] ids;
  private final BitSet[] passages;
  private final float[][] profiles;

  /** Chooses the keywords. The {@code required} terms are among them however rare they are. */
  Keywords(Terms terms, Meanings meanings, BitSet required) {
    this.terms = terms;
    this.meanings = meanings;
    int opinions = terms.text().opinions().size();
    double fewest = opinions < SMALL_CORPUS ? 1 : Math.max(2, FEWEST_OPINIONS * opinions);
    int size = terms.text().tokenCount();
    int[] eligible =
        IntStream.range(0, terms.size())
            .filter(id -> !required.get(id) && isEligible(terms.get(id), fewest, size))
            .toArray();
    ids =
        IntStream.concat(
                required.stream(),
                Arrays.stream(Order.best(eligible, MOST, id -> Group.weightOf(terms.get(id)))))
            .toArray();
    int[] keywordOf = new int[terms.size()];
    Arrays.fill(keywordOf, -1);
    passages = new BitSet[ids.length];
    for (int keyword = 0; keyword < ids.length; keyword++) {
      keywordOf[ids[keyword]] = keyword;
      passages[keyword] = new BitSet();
    }
    float[][] contexts = new float[ids.length][meanings.dimension()];
    int[] read = new int[ids.length];
    for (int passage = 0; passage < terms.text().size(); passage++) {
      Work.stopIfInterrupted();
      float[] meaning = null;
      for (int term : terms.in(passage)) {
        int keyword = keywordOf[term];
        if (keyword >= 0) {
          passages[keyword].set(passage);
          if (read[keyword]++ < CONTEXTS_READ) {
            meaning = meaning == null ? meanings.ofPassage(passage) : meaning;
            Vectors.add(contexts[keyword], meaning, 1);
          }
        }
      }
    }
    profiles = new float[ids.length][];
    Arrays.setAll(
        profiles, k -> profile(meanings.ofTerm(ids[k]), Vectors.normalize(contexts[k]), read[k]));
  }

  /** A keyword is commoner in this corpus than in ordinary text. */
  private boolean isEligible(Term term, double fewest, int corpusSize) {
    return term.opinions() >= fewest
        && term.uses() >= term.ordinaryRate() * corpusSize
        && !term.isSubject()
        && !(term.isPlace() && terms.areReviews());
  }

  /** Joins two unit vectors, so that one dot product weighs both. */
  private static float[] profile(float[] own, float[] context, int uses) {
    // A few passages say little of the company that a word keeps.
    double trust = CONTEXT * uses / (uses + FEW_USES);
    float[] profile = new float[2 * own.length];
    for (int i = 0; i < own.length; i++) {
      profile[i] = (float) Math.sqrt(1 - CONTEXT) * own[i];
      profile[own.length + i] = (float) Math.sqrt(trust) * context[i];
    }
    return profile;
  }

  int size() {
    return ids.length;
  }

  /** Returns a keyword as a group of its own. */
  Group group(int keyword) {
    int term = ids[keyword];
    return new Group(terms, term, meanings.ofTerm(term), profiles[keyword], passages[keyword]);
  }
}
