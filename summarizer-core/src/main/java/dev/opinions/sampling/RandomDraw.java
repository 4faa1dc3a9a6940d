package dev.opinions.sampling;

import dev.opinions.api.Opinion;
import dev.opinions.internal.Hashes;
import dev.opinions.internal.Work;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws opinions in the order of a hash of the seed and their text. The copies of a text are
 * numbered, and the number is hashed too: otherwise a sample would hold all of them or none.
 */
final class RandomDraw extends OpinionSampler {
  private final long seed;

  RandomDraw(long seed) {
    this.seed = seed;
  }

  @Override
  int[] pick(Candidates candidates) {
    List<Opinion> opinions = candidates.opinions();
    Map<Long, Integer> copies = new HashMap<>();
    double[] lots = new double[opinions.size()];
    for (int opinion = 0; opinion < lots.length; opinion++) {
      Work.stopIfInterrupted();
      long text = Hashes.of(opinions.get(opinion).text());
      int copy = copies.merge(text, 1, Integer::sum);
      lots[opinion] = (double) Hashes.combine(Hashes.combine(seed, text), copy);
    }
    int[] drawn = Ranking.top(lots, candidates.maxPicks(), candidates::contains);
    return candidates.takeWhileFitting(Arrays.stream(drawn).iterator()::nextInt);
  }
}
