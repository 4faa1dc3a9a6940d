package dev.opinions.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opinions.internal.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LexicalEmbedderTest {

  @ParameterizedTest
  @CsvSource({
    "staff, employees, battery",
    "expensive, price, noisy",
    "suitcase, luggage, pizza",
    "zxqvy, Zxqvy!, wkjhg"
  })
  void aWordIsCloserToItsKinThanToAnother(String word, String kin, String other) {
    float[][] vectors = Embedders.lexical().embed(List.of(word, kin, other));

    assertThat(Vectors.dot(vectors[0], vectors[1])).isGreaterThan(0.5f);
    assertThat(Vectors.dot(vectors[0], vectors[2])).isLessThan(0.3f);
  }

  @Test
  void aVectorHasLengthOneOrIsZeroAndIgnoresItsBatch() {
    float[][] vectors = Embedders.lexical().embed(List.of("The lift was slow", "!!"));

    assertThat(Vectors.length(vectors[0])).isCloseTo(1, within(1e-5f));
    assertThat(vectors[0]).isEqualTo(Embedders.lexical().embed(List.of("The lift was slow"))[0]);
    assertThat(vectors[1]).hasSize(Embedders.lexical().dimension()).containsOnly(0f);
  }

  @Test
  void allEmbeddedModelsFitInThreeMegabytes() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/resources"))) {
      assertThat(
              files
                  .filter(file -> file.toString().endsWith(".bin"))
                  .mapToLong(file -> file.toFile().length())
                  .sum())
          .isBetween(1L, 3_000_000L);
    }
  }
}
