package dev.opinions.facet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.FacetClassifier;
import dev.opinions.api.Opinion;
import org.junit.jupiter.api.Test;

class RatingTest extends FacetClassifierContract {

  @Override
  protected FacetClassifier classifier() {
    return FacetClassifiers.rating();
  }

  @Test
  void sharesAHalfStarBetweenItsNeighbours() {
    assertThat(row(2)).containsExactly(0, 1, 0, 0, 0);
    assertThat(row(4.5)).containsExactly(0, 0, 0, 0.5, 0.5);
    assertThat(row(0)).containsExactly(1, 0, 0, 0, 0);
  }

  @Test
  void aMissingRatingIsUnknown() {
    assertThat(classify(Opinion.of("1", "Fine")).opinions().row(0)).containsOnly(0);
  }

  private double[] row(double stars) {
    return classify(Opinion.builder("1", "Fine").rating(stars).build()).opinions().row(0);
  }
}
