package dev.opinions.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;

/** The opinions or passages that stand for a corpus, in the order in which they were picked. */
public final class Sample {
  private final Analysis analysis;
  private final List<Pick> picks;
  private final List<Balance> balance;

  /**
   * A whole opinion or one passage of it.
   *
   * @param passage the passage's index in the analysis, or empty for the whole opinion
   * @param standsFor how many opinions say what this pick says, its own included. A whole opinion
   *     stands for itself.
   */
  public record Pick(
      Opinion opinion, OptionalInt passage, String text, int tokens, int standsFor) {}

  /** The share of each class of a facet, in the corpus and in the sample. */
  public record Balance(String facet, Map<String, Double> corpus, Map<String, Double> sample) {}

  private Sample(
      Analysis analysis, List<Pick> picks, int[] rows, Function<Facet, Probabilities> table) {
    if (Arrays.stream(rows).distinct().count() != rows.length) {
      throw new IllegalArgumentException(
          "A sample holds nothing twice, but got the indices " + Arrays.toString(rows));
    }
    this.analysis = analysis;
    this.picks = List.copyOf(picks);
    List<Balance> balances = new ArrayList<>();
    for (Facet facet : analysis.facets()) {
      double[] sums = new double[facet.classes().size()];
      for (int row : rows) {
        Facet.add(sums, table.apply(facet), row);
      }
      balances.add(new Balance(facet.name(), facet.distribution(), facet.shares(sums)));
    }
    balance = List.copyOf(balances);
  }

  /** Returns a sample of the whole opinions at these indices. */
  public static Sample ofOpinions(Analysis analysis, int... opinions) {
    List<Pick> picks = new ArrayList<>();
    for (int index : opinions) {
      Opinion opinion = analysis.passages().opinions().get(index);
      picks.add(new Pick(opinion, OptionalInt.empty(), opinion.text(), analysis.tokens(index), 1));
    }
    return new Sample(analysis, picks, opinions, Facet::opinions);
  }

  /** Returns a sample of the passages at these indices, each standing for so many opinions. */
  public static Sample ofPassages(Analysis analysis, int[] passages, int[] standsFor) {
    if (passages.length != standsFor.length) {
      throw new IllegalArgumentException(
          "Each of the %s passages needs a count of opinions, but got %s counts"
              .formatted(passages.length, standsFor.length));
    }
    List<Pick> picks = new ArrayList<>();
    for (int i = 0; i < passages.length; i++) {
      Passage passage = analysis.passages().get(passages[i]);
      String text = passage.text();
      int tokens = analysis.tokenCounter().count(text);
      picks.add(
          new Pick(passage.opinion(), OptionalInt.of(passages[i]), text, tokens, standsFor[i]));
    }
    return new Sample(analysis, picks, passages, Facet::passages);
  }

  public Analysis analysis() {
    return analysis;
  }

  public List<Pick> picks() {
    return picks;
  }

  /** Returns the summed tokens of the picks. */
  public int tokens() {
    return picks.stream().mapToInt(Pick::tokens).sum();
  }

  /** Returns, for each facet, the sample's distribution beside the corpus's. */
  public List<Balance> balance() {
    return balance;
  }
}
