package dev.opinions.internal.model;

import dev.opinions.internal.Hashes;
import dev.opinions.internal.model.Cue.Effect;
import java.util.List;
import java.util.stream.Stream;

/**
 * Turns a passage into hashed features, for the trainer and the library alike: words, stems, pairs
 * and triples. A word shortly after a negation or a supposition is another feature than the word
 * alone, and what precedes "but" counts half. After a change here or in {@link Cue}, raise the
 * version in {@link ModelFile} and train again.
 */
public final class Features {
  /** With a few hundred thousand keys, one unseen feature in a thousand is taken for another. */
  static final int KEY_BITS = 28;

  public static final int MOST_PER_TERM = 4;

  private static final int SCOPE = 5;
  private static final float CONCEDED = 0.5f;
  private static final long EDGE = 1;
  private static final long WORD = 2;
  private static final long STEM = 3;
  private static final long NEGATED = 10;
  private static final long SUPPOSED = 20;
  private static final long COULD = Hashes.of("could");
  private static final long COULDNT = Hashes.of("couldnt");
  private static final long MORE = Hashes.of("more");
  private static final List<Long> BE = hashes("be", "been");
  private static final List<Long> BEFORE_MORE = hashes("not", "possibly", "have", "be", "been");

  /** Takes the features one by one. A key may come more than once. */
  @FunctionalInterface
  public interface Sink {
    void accept(int key, float value);
  }

  private Features() {}

  /** Emits the features of the cues from {@code from} up to, but without, {@code to}. */
  public static void extract(Cue[] cues, int from, int to, Sink sink) {
    int turn = to - 2;
    while (turn > from && cues[turn].effect != Effect.TURNS) {
      turn--;
    }
    long scope = 0;
    int scopeEnd = from;
    long previous = EDGE;
    long previousPair = 0;
    for (int i = from; i < to; i++) {
      i = afterEmphasis(cues, i, to);
      Cue cue = cues[i];
      float value = i < turn ? CONCEDED : 1;
      if (i > scopeEnd || cue.effect == Effect.ENDS_SCOPE || cue.effect == Effect.TURNS) {
        scope = 0;
      }
      long pair = Hashes.combine(previous, cue.hash);
      sink.accept(key(Hashes.combine(WORD + scope, cue.hash)), value);
      sink.accept(key(Hashes.combine(STEM + scope, cue.stem)), value);
      // In "not very clean", the pair "very clean" must not count as praise.
      sink.accept(key(Hashes.combine(scope == NEGATED ? NEGATED : 0, pair)), value);
      if (i > from) {
        sink.accept(key(Hashes.combine(previousPair, cue.hash)), value);
      }
      if (cue.effect == Effect.NEGATES || (cue.effect == Effect.SUPPOSES && scope == 0)) {
        scope = cue.effect == Effect.NEGATES ? NEGATED : SUPPOSED;
        scopeEnd = i + SCOPE;
      }
      previous = cue.hash;
      previousPair = pair;
    }
  }

  /** Skips "could not have been more", which only means "very", if it starts here. */
  private static int afterEmphasis(Cue[] cues, int start, int to) {
    if (cues[start].hash != COULD && cues[start].hash != COULDNT) {
      return start;
    }
    int next = start + 1;
    boolean negated = cues[start].hash == COULDNT;
    while (next < to && BEFORE_MORE.contains(cues[next].hash)) {
      negated |= cues[next++].effect == Effect.NEGATES;
    }
    boolean copula = BE.contains(cues[next - 1].hash);
    return negated && copula && next + 1 < to && cues[next].hash == MORE ? next + 1 : start;
  }

  /** Returns what to multiply a text's features by, so that long texts do not swamp short ones. */
  public static double scale(double cues) {
    return 1 / Math.sqrt(cues + 4);
  }

  /** Returns the key of a word that stands in no scope. */
  public static int keyOf(Cue cue) {
    return key(Hashes.combine(WORD, cue.hash));
  }

  private static List<Long> hashes(String... words) {
    return Stream.of(words).map(Hashes::of).toList();
  }

  private static int key(long hash) {
    return (int) (hash >>> (Long.SIZE - KEY_BITS));
  }
}
