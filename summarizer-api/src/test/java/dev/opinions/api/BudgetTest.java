package dev.opinions.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class BudgetTest {
  @Test
  void aBudgetHasAUnitAndIsAtLeastOne() {
    assertThat(Budget.tokens(700)).isEqualTo(new Budget(Budget.Unit.TOKENS, 700));
    assertThat(Budget.opinions(1)).isEqualTo(new Budget(Budget.Unit.OPINIONS, 1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Budget.tokens(0))
        .withMessageContaining("was 0");
  }
}
