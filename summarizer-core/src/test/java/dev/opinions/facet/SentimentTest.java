package dev.opinions.facet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.Facet;
import dev.opinions.api.FacetClassifier;
import dev.opinions.api.Opinion;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SentimentTest extends FacetClassifierContract {

  @Override
  protected FacetClassifier classifier() {
    return FacetClassifiers.sentiment();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The room was not clean",
        "I don't love it",
        "The staff were not very friendly",
        "Stopped working after a week",
        "The towels could have been cleaner",
        "The porter could not have been more rude",
        "Would not buy again",
        "The elevators were slow",
        "Bathroom was tiny",
        "A bit noisy at night",
        "No coffee maker in the room",
        "The location is inconvenient",
        "Delivery 👎",
        "My new kettle 😡"
      })
  void findsCriticism(String text) {
    assertClass(text, "negative");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The room was not noisy",
        "Not bad for the price",
        "I have never had a problem with it",
        "Can't recommend it enough",
        "I have no complaints about mine",
        "Two blocks from the subway",
        "Battery lasts for weeks",
        "Small but clean",
        "The bed could not have been more comfortable",
        "The carpet was spotless",
        "The refund was quick",
        "New headphones 😍",
        "Got mine today :-)"
      })
  void findsPraise(String text) {
    assertClass(text, "positive");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "We stayed three nights in May",
        "I bought this for my son",
        "We took the elevator to the lobby",
        "I ordered the black one in June",
        "The staff",
        "Carpet",
        "I asked about the refund"
      })
  void leavesNarrativeAndBareSubjectsNeutral(String text) {
    assertClass(text, "neutral");
  }

  @Test
  void theClauseAfterButDecides() {
    assertThat(opinionClass("The design is nice, but the sound is poor.")).isEqualTo("negative");
    assertThat(opinionClass("The box was ugly, but the sound is great.")).isEqualTo("positive");
  }

  @Test
  void narrativeDoesNotMakeAReviewNeutral() {
    assertThat(
            opinionClass("We came in May. We took a taxi. We had two rooms. The beds were superb."))
        .isEqualTo("positive");
  }

  @Test
  void findsTheOnlyComplaintAtTheEndOfALongReview() {
    String praise = "The garden was lovely and the staff were kind to us. ".repeat(200);
    Facet facet = classify(Opinion.of("1", praise + "The shower leaked and nobody fixed it."));

    assertThat(IntStream.range(0, 201).filter(p -> facet.passages().likeliest(p) == 0))
        .containsExactly(200);
  }

  @Test
  void aRatingStandsInOnlyForTextThatCannotBeRead() {
    String german = "Das Zimmer war leider nicht sauber.";
    assertThat(classify(Opinion.of("1", german)).opinions().row(0)).containsExactly(0, 0, 0);
    assertThat(rated(german, 2).passages().row(0)).containsExactly(1, 0, 0);
    assertThat(rated(german, 3).opinions().row(0)).containsExactly(0, 1, 0);
    assertThat(rated(" ", 4).opinions().row(0)).containsExactly(0, 0, 1);
    assertThat(rated("Nice desk", 1).opinions().row(0))
        .isEqualTo(rated("Nice desk", 5).opinions().row(0));
  }

  private Facet rated(String text, double stars) {
    return classify(Opinion.builder("1", text).rating(stars).build());
  }

  private void assertClass(String text, String expected) {
    Facet facet = classify(Opinion.of("1", text));
    assertThat(facet.classes().get(facet.passages().likeliest(0))).as(text).isEqualTo(expected);
    assertThat(opinionClass(text)).as("the opinion " + text).isEqualTo(expected);
  }

  private String opinionClass(String text) {
    Facet facet = classify(Opinion.of("1", text));
    return facet.classes().get(facet.opinions().likeliest(0));
  }
}
