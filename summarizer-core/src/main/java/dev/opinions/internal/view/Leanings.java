package dev.opinions.internal.view;

import dev.opinions.api.Analysis;
import dev.opinions.api.Facet;
import dev.opinions.api.Polarity;
import dev.opinions.api.Probabilities;
import org.jspecify.annotations.Nullable;

/** Reads an analysis's sentiment facet by polarity, whichever of the three classes it has. */
public final class Leanings {
  private final @Nullable Facet facet;
  private final int negative;
  private final int positive;

  Leanings(Analysis analysis) {
    facet = analysis.facet(Facet.SENTIMENT).orElse(null);
    negative = facet == null ? -1 : facet.classes().indexOf(Polarity.NEGATIVE.toString());
    positive = facet == null ? -1 : facet.classes().indexOf(Polarity.POSITIVE.toString());
  }

  /** Returns the probability that a passage has a polarity. An unknown one is neutral. */
  public double ofPassage(int passage, Polarity polarity) {
    return probability(facet == null ? null : facet.passages(), passage, polarity);
  }

  boolean isKnown(int passage) {
    return facet != null && facet.passages().likeliest(passage) >= 0;
  }

  /** Returns an opinion's likeliest polarity, or null if its sentiment is unknown. */
  public @Nullable Polarity ofOpinion(int opinion) {
    int likeliest = facet == null ? -1 : facet.opinions().likeliest(opinion);
    if (likeliest < 0) {
      return null;
    }
    return likeliest == negative
        ? Polarity.NEGATIVE
        : likeliest == positive ? Polarity.POSITIVE : Polarity.NEUTRAL;
  }

  private double probability(@Nullable Probabilities table, int row, Polarity polarity) {
    double against = table == null || negative < 0 ? 0 : table.get(row, negative);
    double inFavour = table == null || positive < 0 ? 0 : table.get(row, positive);
    return switch (polarity) {
      case NEGATIVE -> against;
      case POSITIVE -> inFavour;
      case NEUTRAL -> Math.max(0, 1 - against - inFavour);
    };
  }
}
