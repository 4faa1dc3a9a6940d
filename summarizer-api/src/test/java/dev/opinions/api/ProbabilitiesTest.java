package dev.opinions.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProbabilitiesTest {
  @Test
  void theLikeliestClassIsTheFirstOfEqualsOrUnknown() {
    Probabilities table =
        Probabilities.builder(3, 3).set(0, 0.1, 0.2, 0.7).set(1, 0.33, 0.33, 0.33).build();

    assertThat(table.likeliest(0)).isEqualTo(2);
    assertThat(table.likeliest(1)).isZero();
    assertThat(table.likeliest(2)).isEqualTo(-1);
  }

  @Test
  void aBuiltTableCannotChange() {
    double[] row = {0.25, 0.75};
    Probabilities.Builder builder = Probabilities.builder(2, 2).set(0, row);
    Probabilities table = builder.build();
    row[0] = 1;
    table.row(0)[1] = 0;

    assertThat(table.row(0)).containsExactly(0.25, 0.75);
    assertThatIllegalStateException().isThrownBy(() -> builder.set(1, 1, 0));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> table.get(0, 2));
  }

  @ParameterizedTest
  @CsvSource({"0.5, 0.4", "-0.5, 1.5", "NaN, 1"})
  void aRowMustBeADistribution(double first, double second) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Probabilities.builder(1, 2).set(0, first, second));
  }

  @Test
  void sizesAreChecked() {
    assertThatIllegalArgumentException().isThrownBy(() -> Probabilities.builder(1, 2).set(0, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Probabilities.builder(1 << 20, 1 << 20));
  }
}
