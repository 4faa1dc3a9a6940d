package dev.opinions.sampling;

import dev.opinions.internal.Vectors;
import dev.opinions.internal.Work;
import dev.opinions.internal.term.Meanings;
import dev.opinions.internal.text.TokenizedText;
import dev.opinions.internal.view.Views;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Counts the opinions that each pick stands for, over the whole corpus. For each of its views, a
 * passage goes to the most alike of the picks with that view, which has its topic and polarity. A
 * passage without a view goes to a very alike pick of its polarity.
 */
final class Constituents {
  private static final double ALIKE_WITHOUT_VIEW = 0.7;

  private final Views views;
  private final int[] picks;
  private final float[][] vectors;
  private final int[] counts;
  private final int[] lastOpinions;

  private Constituents(Views views, int[] picks, Meanings meanings) {
    this.views = views;
    this.picks = picks;
    vectors = Arrays.stream(picks).mapToObj(meanings::ofPassage).toArray(float[][]::new);
    counts = new int[picks.length];
    Arrays.fill(counts, 1);
    lastOpinions = new int[picks.length];
    Arrays.fill(lastOpinions, -1);
  }

  static int[] count(Views views, int[] picks) {
    TokenizedText text = views.terms().text();
    Meanings meanings = Meanings.of(text);
    Constituents constituents = new Constituents(views, picks, meanings);
    List<List<Integer>> picksByView = new ArrayList<>();
    views.all().forEach(view -> picksByView.add(new ArrayList<>()));
    for (int pick = 0; pick < picks.length; pick++) {
      for (int view : views.of(picks[pick])) {
        picksByView.get(view).add(pick);
      }
    }
    List<Integer> viewless =
        IntStream.range(0, picks.length)
            .filter(i -> views.of(picks[i]).length == 0)
            .boxed()
            .toList();
    float[] zero = new float[meanings.dimension()];
    for (int passage = 0; passage < text.size(); passage++) {
      Work.stopIfInterrupted();
      // A view with one pick needs no comparing.
      boolean compares =
          views.of(passage).length == 0
              ? !viewless.isEmpty()
              : Arrays.stream(views.of(passage)).anyMatch(view -> picksByView.get(view).size() > 1);
      float[] vector = compares ? meanings.ofPassage(passage) : zero;
      for (int view : views.of(passage)) {
        constituents.assign(passage, vector, picksByView.get(view), -1);
      }
      if (views.of(passage).length == 0) {
        constituents.assign(passage, vector, viewless, ALIKE_WITHOUT_VIEW);
      }
    }
    return constituents.counts;
  }

  private void assign(int passage, float[] vector, List<Integer> choices, double leastLikeness) {
    int closest = -1;
    double highest = leastLikeness;
    for (int pick : choices) {
      double likeness = Vectors.dot(vector, vectors[pick]);
      if (likeness > highest && views.polarity(picks[pick]) == views.polarity(passage)) {
        highest = likeness;
        closest = pick;
      }
    }
    TokenizedText text = views.terms().text();
    int opinion = text.opinionOf(passage);
    // A pick's own opinion is counted from the start.
    if (closest >= 0
        && lastOpinions[closest] != opinion
        && text.opinionOf(picks[closest]) != opinion) {
      lastOpinions[closest] = opinion;
      counts[closest]++;
    }
  }
}
