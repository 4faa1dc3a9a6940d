package dev.opinions.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShareTest {

  /** The intervals are SciPy's binomtest(count, total).proportion_ci(method="wilson"). */
  @ParameterizedTest
  @CsvSource({
    "91, 412, 0.183498, 0.263407",
    "0, 20, 0.000000, 0.161125",
    "20, 20, 0.838875, 1.000000",
    "1, 3, 0.061492, 0.792340"
  })
  void givesWilsonsInterval(int count, int total, double low, double high) {
    assertThat(new Share(count, total).low()).isCloseTo(low, within(1e-5));
    assertThat(new Share(count, total).high()).isCloseTo(high, within(1e-5));
  }

  @ParameterizedTest
  @CsvSource({"91, 412, 22%", "2, 9, 2 of 9", "1, 1000, <1%", "999, 1000, >99%", "0, 50, 0%"})
  void printsNoMoreThanIsKnown(int count, int total, String printed) {
    assertThat(new Share(count, total)).hasToString(printed);
  }

  @Test
  void anEmptyCorpusHasNoNaNAndACountCannotPassItsTotal() {
    Share none = new Share(0, 0);

    assertThat(new double[] {none.value(), none.low(), none.high()}).containsExactly(0, 0, 1);
    assertThatThrownBy(() -> new Share(3, 2)).hasMessageContaining("3");
  }
}
