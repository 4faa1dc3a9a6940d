package dev.opinions.facet;

import dev.opinions.api.Opinion;
import dev.opinions.internal.model.SentimentModel;
import java.util.List;

/** An opinion's rating as a row of probabilities, which is all zeros if it has none. */
final class Ratings {
  static final List<String> CLASSES = List.of("1", "2", "3", "4", "5");

  private Ratings() {}

  static double[] stars(Opinion opinion) {
    double[] row = new double[CLASSES.size()];
    if (opinion.rating().isPresent()) {
      double stars = Math.max(1, opinion.rating().getAsDouble());
      for (int star = 1; star <= row.length; star++) {
        row[star - 1] = Math.max(0, 1 - Math.abs(stars - star));
      }
    }
    return row;
  }

  static double[] sentiment(Opinion opinion) {
    double[] row = new double[SentimentModel.CLASSES.size()];
    if (opinion.rating().isPresent()) {
      long side = Long.signum(Math.round(opinion.rating().getAsDouble()) - 3);
      row[SentimentModel.NEUTRAL + (int) side] = 1;
    }
    return row;
  }
}
