package dev.opinions.facet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opinions.api.Facet;
import dev.opinions.api.FacetClassifier;
import dev.opinions.api.Opinion;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AttributeTest extends FacetClassifierContract {

  @Override
  protected FacetClassifier classifier() {
    return FacetClassifiers.fromAttribute("trip");
  }

  @Test
  void sortsTheValuesAndSkipsBlankOnes() {
    Facet facet =
        classify(
            trip(1, "solo"), trip(2, "family"), trip(3, " "), trip(4, "solo"), trip(5, "solo"));

    assertThat(facet.classes()).containsExactly("family", "solo");
    assertThat(facet.distribution().values()).containsExactly(0.25, 0.75);
  }

  @Test
  void refusesAColumnOfIds() {
    Opinion[] opinions =
        IntStream.range(0, 101).mapToObj(i -> trip(i, "t" + i)).toArray(Opinion[]::new);

    assertThatThrownBy(() -> classify(opinions)).hasMessageContainingAll("trip", "more than 100");
  }

  private static Opinion trip(int id, String value) {
    return Opinion.builder("r" + id, "Fine").attribute("trip", value).build();
  }
}
