package dev.opinions.api;

import static dev.opinions.api.TwoOpinions.BY_PASSAGE;
import static dev.opinions.api.TwoOpinions.CLASSES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import org.junit.jupiter.api.Test;

class FacetTest {
  private final Passages batch = new TwoOpinions();

  @Test
  void anOpinionGetsTheMeanOfItsPassages() {
    Facet facet = Facet.ofPassages("tone", CLASSES, batch, BY_PASSAGE);

    assertThat(facet.opinions().row(0)).containsExactly(0.5, 0.5);
    assertThat(facet.distribution())
        .containsExactly(entry("negative", 0.25), entry("positive", 0.75));
  }

  @Test
  void unknownRowsCountForNothing() {
    Facet one =
        Facet.ofPassages("tone", CLASSES, batch, Probabilities.builder(3, 2).set(1, 1, 0).build());
    Facet none = Facet.ofPassages("tone", CLASSES, batch, Probabilities.builder(3, 2).build());

    assertThat(one.opinions().row(0)).containsExactly(1, 0);
    assertThat(one.distribution().values()).containsExactly(1.0, 0.0);
    assertThat(none.distribution().values()).containsExactly(0.0, 0.0);
  }

  @Test
  void aPassageGetsTheProbabilitiesOfItsOpinion() {
    Probabilities opinions = Probabilities.builder(2, 2).set(0, 0.25, 0.75).set(1, 1, 0).build();
    Probabilities passages = Facet.ofOpinions("tone", CLASSES, batch, opinions).passages();

    assertThat(passages.row(1)).containsExactly(0.25, 0.75);
    assertThat(passages.row(2)).containsExactly(1, 0);
  }

  @Test
  void theTableMustFitTheBatchAndTheClasses() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Facet.ofOpinions("tone", CLASSES, batch, BY_PASSAGE))
        .withMessageContaining("3 rows");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Facet.of("tone", List.of("a"), BY_PASSAGE, BY_PASSAGE));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Facet.of("tone", List.of("a", "a"), BY_PASSAGE, BY_PASSAGE));
  }
}
