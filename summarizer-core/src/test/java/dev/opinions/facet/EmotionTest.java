package dev.opinions.facet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.Facet;
import dev.opinions.api.FacetClassifier;
import dev.opinions.api.Opinion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmotionTest extends FacetClassifierContract {

  @Override
  protected FacetClassifier classifier() {
    return FacetClassifiers.emotion();
  }

  @ParameterizedTest
  @CsvSource({
    "anger, I hate these idiots and their stupid rules",
    "disgust, The sink was disgusting",
    "fear, I was scared to walk back at night",
    "joy, So happy with my new bike",
    "neutral, The bus leaves from the corner",
    "sadness, Sad to see the old place close",
    "surprise, Wow I had no idea it could do that",
  })
  void namesTheEmotion(String emotion, String text) {
    Facet facet = classify(Opinion.of("1", text));

    assertThat(facet.classes().get(facet.opinions().likeliest(0))).isEqualTo(emotion);
  }

  @Test
  void guessesNothingForForeignText() {
    Facet facet = classify(Opinion.builder("1", "部屋はとても清潔でした").rating(5).build());

    assertThat(facet.opinions().row(0)).containsOnly(0);
    assertThat(facet.passages().row(0)).containsOnly(0);
  }
}
