package dev.opinions.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpinionTest {
  private static Opinion.Builder good() {
    return Opinion.builder("a", "Good bed.");
  }

  @Test
  void everyPartCountsForEquality() {
    assertThat(good().title(" ").build())
        .isEqualTo(Opinion.of("a", "Good bed."))
        .hasSameHashCodeAs(good().build())
        .isNotIn(
            Opinion.of("b", "Good bed."),
            Opinion.of("a", "Bad bed."),
            good().title("Fine").build(),
            good().rating(4).build(),
            good().date(Instant.EPOCH).build(),
            good().attribute("trip", "solo").build());
  }

  @Test
  void aBuiltOpinionDoesNotFollowItsBuilder() {
    Opinion.Builder builder = good();
    Opinion opinion = builder.build();
    builder.attribute("trip", "solo");

    assertThat(opinion.attributes()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, 5.5, Double.NaN})
  void aRatingIsInStarsOutOfFive(double stars) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> good().rating(stars))
        .withMessageContaining("is " + stars);
  }

  @Test
  void anIdIsNeeded() {
    assertThatIllegalArgumentException().isThrownBy(() -> Opinion.of(" ", "Good bed."));
  }

  @Test
  void printingShowsNoWords() {
    assertThat(good().title("Fine").build()).hasToString("Opinion[a]");
  }

  @Test
  void aPassageIsCutFromTheTitleOrTheText() {
    Opinion opinion = good().title("Fine stay").build();

    assertThat(new Passage(opinion, false, 5, 8).text()).isEqualTo("bed");
    assertThat(new Passage(opinion, true, 5, 9).text()).isEqualTo("stay");
  }
}
