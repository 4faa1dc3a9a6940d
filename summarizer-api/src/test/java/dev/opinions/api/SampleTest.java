package dev.opinions.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class SampleTest {
  private final Analysis analysis = new TwoOpinions();

  @Test
  void wholeOpinionsKeepTheOrderOfPicking() {
    Sample sample = Sample.ofOpinions(analysis, 1, 0);

    assertThat(sample.picks())
        .map(Sample.Pick::text)
        .containsExactly("Lovely.", "Good bed. Very loud fan.");
    assertThat(sample.tokens()).isEqualTo(6);
  }

  @Test
  void aPassageIsMeasuredAndBalancedByItself() {
    Sample sample = Sample.ofPassages(analysis, new int[] {1}, new int[] {7});
    Opinion first = analysis.corpus().opinions().get(0);

    assertThat(sample.picks())
        .containsExactly(new Sample.Pick(first, OptionalInt.of(1), "Very loud fan.", 3, 7));
    assertThat(sample.balance())
        .containsExactly(
            new Sample.Balance(
                "tone",
                Map.of("negative", 0.25, "positive", 0.75),
                Map.of("negative", 1.0, "positive", 0.0)));
  }

  @Test
  void anEmptySampleHasSharesOfZero() {
    assertThat(Sample.ofOpinions(analysis).balance().get(0).sample().values()).containsOnly(0.0);
  }

  @Test
  void nothingIsPickedTwiceOrWithoutItsCount() {
    assertThatIllegalArgumentException().isThrownBy(() -> Sample.ofOpinions(analysis, 0, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Sample.ofPassages(analysis, new int[] {0}, new int[0]));
  }
}
